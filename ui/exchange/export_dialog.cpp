#include "exchange/export_dialog.h"

#include "jobs/messages.h"
#include "labels/label_files.h"
#include "project/split_title.h"
#include "workflows/export_formats.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace earmark {
namespace {

constexpr const char* formatSetting = "export/format";

} // namespace

ExportDialog::ExportDialog(const Document& document, QWidget* parent)
    : QDialog(parent),
      m_format(new QComboBox),
      m_description(makePlainLabel()),
      m_scope(new QComboBox),
      m_classes(new QListWidget),
      m_counts(makePlainLabel()),
      m_losses(new QPlainTextEdit),
      m_preview(document.project().path())
{
    setWindowTitle(tr("Export Labels"));
    m_format->setObjectName("format");
    m_description->setObjectName("description");
    m_scope->setObjectName("scope");
    m_counts->setObjectName("counts");
    m_losses->setObjectName("losses");
    m_losses->setReadOnly(true);
    m_losses->setTabChangesFocus(true);
    m_description->setAlignment(Qt::AlignTop);
    m_description->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_format->addItems(labelFormatNames());
    m_format->setMaxVisibleItems(m_format->count());
    m_format->setCurrentText(QSettings().value(formatSetting).toString());
    offerScopes(document);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_export = buttons->button(QDialogButtonBox::Ok);
    m_export->setText(tr("&Export…"));
    auto* classCaption = new QLabel(tr("&Classes:"));
    classCaption->setBuddy(m_classes);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Format:"), m_format);
    form->addRow(QString(), m_description);
    form->addRow(tr("&Recordings:"), m_scope);
    form->addRow(classCaption, makeClassChooser(document.classes()));
    form->addRow(tr("Written:"), m_counts);
    form->addRow(tr("Not kept:"), m_losses);
    form->addRow(buttons);
    resize(QSize(40, 32) * fontMetrics().height());

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_classes, &QListWidget::itemChanged, this, &ExportDialog::refresh);
    connect(&m_preview, &LivePreview::failed, this, [this](const QString& error) { showOutcome(error, {}, false); });
    refresh();
}

void ExportDialog::offerScopes(const Document& document)
{
    const auto offer = [this](const QString& text, const ExportScope& offered) {
        m_scope->addItem(text);
        m_scopes.push_back(offered);
    };
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    offer(tr("All"), {});
    if (const Recording* current = document.recording())
        offer(tr("The current one, %1").arg(current->name), {.recordings = {current->id}});
    for (const Split split : {Split::Train, Split::Validation, Split::Test}) {
        if (std::ranges::any_of(document.recordings(),
                                [split](const Recording& recording) { return !recording.spansIn(split).isEmpty(); }))
            offer(tr("The %1 split").arg(splitTitle(split)), {.split = split});
    }
}

QLayout* ExportDialog::makeClassChooser(const std::vector<SoundClass>& classes)
{
    m_classes->setObjectName("classes");
    for (const SoundClass& soundClass : classes) {
        auto* item = new QListWidgetItem(soundClass.name, m_classes);
        item->setData(Qt::UserRole, qlonglong{soundClass.id});
        item->setCheckState(Qt::Checked);
    }
    auto* side = new QVBoxLayout;
    const auto addButton = [&](const QString& text, const char* name, Qt::CheckState state) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        button->setEnabled(!classes.empty());
        side->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, state] {
            const QSignalBlocker refreshOnlyOnce(m_classes);
            for (int row = 0; row < m_classes->count(); ++row)
                m_classes->item(row)->setCheckState(state);
            refresh();
        });
    };
    addButton(tr("&All"), "allClasses", Qt::Checked);
    addButton(tr("&None"), "noClasses", Qt::Unchecked);
    side->addStretch();
    if (classes.empty())
        (new QVBoxLayout(m_classes->viewport()))
            ->addWidget(new QLabel(tr("The project has no classes yet.")), 0, Qt::AlignCenter);

    auto* chooser = new QHBoxLayout;
    chooser->addWidget(m_classes);
    chooser->addLayout(side);
    return chooser;
}

QString ExportDialog::format() const
{
    return m_format->currentText();
}

std::set<Id> ExportDialog::tickedClasses() const
{
    std::set<Id> ids;
    for (int row = 0; row < m_classes->count(); ++row) {
        if (m_classes->item(row)->checkState() == Qt::Checked)
            ids.insert(m_classes->item(row)->data(Qt::UserRole).toLongLong());
    }
    return ids;
}

ExportScope ExportDialog::scope() const
{
    ExportScope chosen = m_scopes[m_scope->currentIndex()];
    // With all classes go the events that have none.
    if (std::set<Id> ticked = tickedClasses(); std::ssize(ticked) < m_classes->count())
        chosen.classes = std::move(ticked);
    return chosen;
}

void ExportDialog::accept()
{
    QSettings().setValue(formatSetting, format());
    QDialog::accept();
}

void ExportDialog::refresh()
{
    m_description->setText(describeLabelFormat(format()));
    if (m_classes->count() > 0 && tickedClasses().empty()) {
        m_preview.cancel();
        showOutcome(tr("Nothing: choose at least one class."), {}, false);
        return;
    }
    showOutcome(tr("Counting…"), {}, false);
    m_preview.restart([this, name = format(), chosen = scope()](const Project& project, Reporter& reporter) {
        const ExportPlan plan = planExport(project, name, chosen, reporter);
        const bool isEmpty = plan.table.files.empty();
        return [this, isEmpty, counts = isEmpty ? tr("Nothing: these recordings have no such labels.") : describe(plan),
                losses = labelFormatLosses(plan.table, name) + plan.notes,
                isFolder = holdsOneRecording(name) && plan.table.files.size() > 1] {
            m_needsFolder = isFolder;
            showOutcome(counts, losses, !isEmpty);
        };
    });
}

void ExportDialog::showOutcome(const QString& counts, const QStringList& losses, bool canExport)
{
    m_counts->setText(counts);
    m_losses->setPlainText(canExport && losses.isEmpty() ? tr("Nothing is lost.") : losses.join("\n\n"));
    m_export->setEnabled(canExport);
}

} // namespace earmark
