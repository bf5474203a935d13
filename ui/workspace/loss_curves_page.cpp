#include "workspace/loss_curves_page.h"

#include "jobs/messages.h"
#include "model/model_file.h"
#include "runs/loss_section.h"
#include "widgets/letter_width.h"
#include "workspace/model_chooser.h"
#include "workspace/section_view.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QListWidget>

namespace earmark {

LossCurvesPage::LossCurvesPage(AnalysisSubject& subject, const ModelChooser& models)
    : AnalysisPage(subject),
      m_models(models),
      m_runs(new QListWidget),
      m_isLog(new QCheckBox(tr("&Logarithmic"))),
      m_view(new SectionView("losses"))
{
    m_runs->setObjectName("lossRuns");
    m_runs->setFixedWidth(24 * letterWidth(this));
    m_runs->setTextElideMode(Qt::ElideMiddle);
    m_runs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_isLog->setChecked(true);
    auto* label = new QLabel(tr("&Overlay these runs:"));
    label->setBuddy(m_runs);

    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->addWidget(m_view, 0, 0, 3, 1);
    grid->addWidget(label, 0, 1);
    grid->addWidget(m_runs, 1, 1);
    grid->addWidget(m_isLog, 2, 1);
    grid->setColumnStretch(0, 1);
    setContent(content);

    connect(&models, &ModelChooser::entriesChanged, this, &LossCurvesPage::invalidate);
    connect(m_isLog, &QCheckBox::toggled, this, &LossCurvesPage::showCurves);
    connect(m_runs, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const QString path = item->data(Qt::UserRole).toString();
        if (item->checkState() == Qt::Checked)
            m_others.insert(path);
        else
            m_others.remove(path);
        showCurves();
    });
}

void LossCurvesPage::compute()
{
    auto history = std::make_shared<QJsonArray>();
    runInBackground([history, path = subject().modelPath()](
                        Reporter&, const BackgroundTask::Post&) { *history = readModelInfo(path).history; },
                    [this, history] {
                        m_history = *history;
                        listRuns();
                        showCurves();
                        showContent();
                    });
}

void LossCurvesPage::listRuns()
{
    QStringList paths = {subject().modelPath()};
    for (const RunEntry& entry : m_models.entries())
        paths.append(entry.modelPath);
    paths.removeDuplicates();
    const QStringList names = runNames(paths);
    m_runs->clear();
    for (qsizetype row = 0; row < paths.size(); ++row) {
        auto* item = new QListWidgetItem(names[row]);
        item->setData(Qt::UserRole, paths[row]);
        item->setToolTip(asPlainToolTip(paths[row]));
        item->setCheckState(row == 0 || m_others.contains(paths[row]) ? Qt::Checked : Qt::Unchecked);
        if (row == 0)
            item->setFlags(Qt::NoItemFlags);
        m_runs->addItem(item);
    }
}

std::vector<const RunEntry*> LossCurvesPage::otherRuns() const
{
    std::vector<const RunEntry*> runs;
    for (const RunEntry& entry : m_models.entries()) {
        if (m_others.contains(entry.modelPath) && entry.modelPath != subject().modelPath())
            runs.push_back(&entry);
    }
    return runs;
}

void LossCurvesPage::showCurves()
{
    QStringList paths = {subject().modelPath()};
    std::vector<NamedHistory> runs = {{{}, historyFromJson(m_history)}};
    for (const RunEntry* entry : otherRuns()) {
        paths.append(entry->modelPath);
        runs.push_back({{}, historyFromJson(entry->history)});
    }
    const QStringList names = runNames(paths);
    for (qsizetype index = 0; index < names.size(); ++index)
        runs[index].name = names[index];
    m_view->setSection(lossSection(runs, m_isLog->isChecked()));
}

QStringList LossCurvesPage::reportOptions() const
{
    QStringList options;
    for (const RunEntry* entry : otherRuns())
        options << "--run" << entry->modelPath;
    return options;
}

} // namespace earmark
