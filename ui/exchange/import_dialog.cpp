#include "exchange/import_dialog.h"

#include "exchange/choice_page.h"
#include "exchange/import_tables.h"
#include "jobs/messages.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGroupBox>
#include <QPushButton>
#include <QScreen>
#include <QStyle>
#include <QTabWidget>
#include <QTableView>
#include <QVBoxLayout>

namespace earmark {

ImportDialog::ImportDialog(const QString& projectPath, const ImportInput& input, const Recording* current,
                           QWidget* parent)
    : QDialog(parent),
      m_input(input),
      m_defaults(defaultChoices(input)),
      m_choices(m_defaults),
      m_tabs(new QTabWidget),
      m_isComplete(new QCheckBox(tr("&Every event in these recordings is labelled, so mark them as checked"))),
      m_asLabels(new QCheckBox(tr("Import the detector's output as &labels, without review"))),
      m_counts(makePlainLabel()),
      m_fates(makePlainLabel(tr("Counting…"))),
      m_effects(makePlainLabel()),
      m_preview(projectPath)
{
    setWindowTitle(tr("Import Labels"));
    m_isComplete->setObjectName("isComplete");
    m_asLabels->setObjectName("asLabels");
    m_counts->setObjectName("counts");
    m_fates->setObjectName("fates");
    m_effects->setObjectName("effects");
    m_counts->setAlignment(Qt::AlignRight | Qt::AlignTop);
    m_fates->setAlignment(Qt::AlignTop);
    m_effects->setAlignment(Qt::AlignTop);
    m_counts->setWordWrap(false);
    m_fates->setWordWrap(false);

    m_tabs->addTab(makeRowPage(), tr("Pre&view"));
    m_pages = {{makeFilePage(), tr("&Files")},
               {makeRecordingPage(current), tr("&Recordings")},
               {makeClassPage(), tr("&Classes")}};
    for (const auto& [page, title] : m_pages) {
        m_tabs->addTab(page, title);
        if (m_tabs->currentIndex() == 0 && page->model().count(RowState::Faulty) > 0)
            m_tabs->setCurrentWidget(page);
    }

    auto* summary = new QGroupBox(tr("Summary"));
    auto* columns = new QHBoxLayout(summary);
    columns->addWidget(m_counts);
    columns->addWidget(m_fates, 1);
    columns->addWidget(m_effects, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_import = buttons->button(QDialogButtonBox::Ok);
    m_import->setText(tr("&Import"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_asLabels, m_isComplete, summary, buttons})
        layout->addWidget(widget);
    resize((QSize(76, 44) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.92));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_isComplete, &QCheckBox::clicked, this, [this] {
        m_choices.isComplete = m_isComplete->checkState() != Qt::Unchecked;
        refresh();
    });
    connect(m_asLabels, &QCheckBox::toggled, this, [this](bool asLabels) {
        m_choices.asLabels = asLabels;
        refresh();
    });
    connect(&m_preview, &LivePreview::failed, m_effects, &QLabel::setText);
    refresh();
}

QWidget* ImportDialog::makeRowPage()
{
    ColumnModel* model = makeRowTable(m_input, m_choices, this);
    auto* page = new QWidget;
    page->setObjectName("rows");
    auto* layout = new QVBoxLayout(page);
    if (model->rowCount() > 0)
        layout->addWidget(makeRowView(model));
    else
        layout->addWidget(new QLabel(tr("These files hold no events and no tags.")), 0, Qt::AlignCenter);
    return page;
}

ChoicePage* ImportDialog::makeFilePage()
{
    auto* page = new ChoicePage(makeFileTable(m_input, m_choices, this), {}, {});
    page->setObjectName("files");
    connect(page, &ChoicePage::skipped, this, [this](const QList<int>& rows) {
        m_choices.skippedSources.insert(rows.begin(), rows.end());
        refresh();
    });
    connect(page, &ChoicePage::restored, this, [this](const QList<int>& rows) {
        for (const int row : rows)
            m_choices.skippedSources.erase(row);
        refresh();
    });
    return page;
}

ChoicePage* ImportDialog::makeRecordingPage(const Recording* current)
{
    QStringList names;
    for (const Recording& recording : m_input.recordings)
        names.append(recording.name);
    auto* page =
        new ChoicePage(makeRecordingTable(m_input, m_choices, this),
                       {tr("Assi&gn the selected rows to:"), names, false, current != nullptr ? current->name : ""},
                       tr("These files name no audio."));
    page->setObjectName("recordings");
    const auto choose = [this](const QList<int>& rows, const std::function<std::optional<Id>(int)>& choice) {
        for (const int row : rows)
            m_choices.recordings[row] = choice(row);
        refresh();
    };
    connect(page, &ChoicePage::assigned, this, [this, choose, names](const QList<int>& rows, const QString& name) {
        choose(rows, [id = m_input.recordings[names.indexOf(name)].id](int) { return id; });
    });
    connect(page, &ChoicePage::skipped, this,
            [choose](const QList<int>& rows) { choose(rows, [](int) { return std::nullopt; }); });
    connect(page, &ChoicePage::restored, this, [this, choose](const QList<int>& rows) {
        choose(rows, [this](int row) { return m_defaults.recordings[row]; });
    });
    return page;
}

ChoicePage* ImportDialog::makeClassPage()
{
    QStringList existing;
    for (const SoundClass& soundClass : m_input.classes)
        existing.append(soundClass.name);
    auto* page =
        new ChoicePage(makeClassTable(m_input, m_choices, this), {tr("Assi&gn the selected rows to:"), existing, true},
                       tr("These files name no classes."));
    page->setObjectName("classes");
    const auto choose =
        [this, names = classNamesIn(m_input)](const QList<int>& rows,
                                              const std::function<std::optional<QString>(const QString&)>& choice) {
            for (const int row : rows)
                m_choices.classes[names[row]] = choice(names[row]);
            refresh();
        };
    connect(page, &ChoicePage::assigned, this, [choose](const QList<int>& rows, const QString& target) {
        choose(rows, [&](const QString&) { return target.normalized(QString::NormalizationForm_C); });
    });
    connect(page, &ChoicePage::skipped, this,
            [choose](const QList<int>& rows) { choose(rows, [](const QString&) { return std::nullopt; }); });
    connect(page, &ChoicePage::restored, this, [this, choose](const QList<int>& rows) {
        choose(rows, [this](const QString& name) { return m_defaults.classes.at(name); });
    });
    return page;
}

/// Until the person answers, the question about completeness shows what the formats imply.
void ImportDialog::showConventions()
{
    std::set<bool> completeness;
    bool hasPredictions = false;
    for (std::size_t index = 0; index < m_input.sources.size(); ++index) {
        const LabelSource& source = m_input.sources[index];
        if (!source.error.isEmpty() || m_choices.skippedSources.contains(index))
            continue;
        hasPredictions = hasPredictions || source.table.isPrediction;
        if (!source.table.isPrediction || m_choices.asLabels)
            completeness.insert(m_choices.isComplete.value_or(source.table.isComplete));
    }
    const bool isMixed = completeness.size() > 1;
    m_asLabels->setVisible(hasPredictions);
    m_isComplete->setEnabled(!completeness.empty());
    m_isComplete->setTristate(isMixed);
    m_isComplete->setCheckState(isMixed                       ? Qt::PartiallyChecked
                                : completeness.contains(true) ? Qt::Checked
                                                              : Qt::Unchecked);
    m_isComplete->setToolTip(isMixed ? tr("Now only for the files whose format is complete by convention.")
                                     : tr("In checked time, what is not labelled counts as absent."));
}

void ImportDialog::showTabTitles()
{
    for (const auto& [page, title] : m_pages) {
        const int rows = page->model().rowCount();
        const int fine = page->model().count(RowState::Fine);
        const int index = m_tabs->indexOf(page);
        m_tabs->setTabText(index, fine == rows ? tr("%1 (%L2)").arg(title).arg(rows)
                                               : tr("%1 (%L2 of %L3)").arg(title).arg(fine).arg(rows));
        m_tabs->setTabIcon(index, page->model().count(RowState::Faulty) > 0
                                      ? style()->standardIcon(QStyle::SP_MessageBoxWarning)
                                      : QIcon());
    }
}

void ImportDialog::refresh()
{
    showConventions();
    showTabTitles();
    for (QTableView* view : findChildren<QTableView*>())
        view->viewport()->update();
    for (const auto& [page, title] : m_pages)
        page->refresh();
    m_counts->setEnabled(false);
    m_preview.restart([this, choices = m_choices](const Project& project, Reporter& reporter) {
        return [this, summary = planImport(project, m_input, choices, reporter)] { showSummary(summary); };
    });
}

void ImportDialog::showSummary(const ImportSummary& summary)
{
    auto lines = accounting(summary, ImportStage::Planned);
    lines.emplace_back(summary.rows, tr("rows in all"));
    QStringList counts;
    QStringList fates;
    for (const auto& [rows, text] : lines) {
        counts.append(locale().toString(qlonglong{rows}));
        fates.append(text);
    }
    m_counts->setText(counts.join('\n'));
    m_counts->setEnabled(true);
    m_fates->setText(fates.join('\n'));
    m_effects->setText(summary.recordings > 0 ? sideEffects(summary).join('\n')
                                              : tr("Nothing here has a recording to go to."));
    m_import->setEnabled(summary.recordings > 0);
}

} // namespace earmark
