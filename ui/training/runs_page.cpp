#include "training/runs_page.h"

#include "comparison/comparison_dialog.h"
#include "jobs/file_dialogs.h"
#include "jobs/messages.h"
#include "jobs/thread_job.h"
#include "training/model_choice.h"
#include "training/run_details.h"
#include "training/run_list_model.h"
#include "widgets/buttons.h"
#include "widgets/table.h"
#include "widgets/window_size.h"

#include <QHeaderView>
#include <QMessageBox>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QVBoxLayout>

namespace earmark {
namespace {

/// No file changes when a run elsewhere dies, and network drives report no changes at all.
constexpr int pollMilliseconds = 2000;

} // namespace

RunsPage::RunsPage(Document& document, RunQueue& queue, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_queue(queue),
      m_model(new RunListModel(document, queue, this)),
      m_sorted(new QSortFilterProxyModel(this)),
      m_table(new Table("runs")),
      m_details(new RunDetails(queue))
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(RunListModel::sortRole);
    m_table->setModel(m_sorted);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEmptyHint(tr("No runs yet. Start one under New Run, or add a model file."));
    m_table->fitColumnsToContents(RunListModel::Name);
    setFocusProxy(m_table);

    auto* list = new QWidget;
    auto* listColumn = new QVBoxLayout(list);
    listColumn->setContentsMargins({});
    listColumn->addWidget(m_table);
    listColumn->addLayout(makeButtons());
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(list);
    splitter->addWidget(m_details);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({2000, 3000});
    (new QVBoxLayout(this))->addWidget(splitter);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const RunEntry* entry = selected())
            m_selectedPath = entry->modelPath;
        followSelection();
    });
    connect(m_sorted, &QAbstractItemModel::modelReset, this, &RunsPage::restoreSelection);
    connect(&queue, &RunQueue::changed, this, &RunsPage::refresh);
    // Someone who watches one run goes on to watch the next.
    connect(&queue, &RunQueue::ended, this, [this](const QString& modelPath) {
        if (modelPath == m_selectedPath && !m_queue.waiting().isEmpty())
            select(m_queue.waiting().front());
    });
    connect(&document, &Document::projectChangedOutside, this, &RunsPage::refresh);
    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, &RunsPage::refresh);
    poll->start(pollMilliseconds);
    followSelection();
}

QPushButton* RunsPage::makeRunButton(const QString& name, const QString& text, const Condition& applies,
                                     const std::function<void(const RunEntry&)>& run)
{
    // A copy, because the list may change behind a question.
    QPushButton* button = makeButton(name, text, [this, run] { run(RunEntry(*selected())); });
    m_conditions.emplace_back(button, applies);
    return button;
}

QLayout* RunsPage::makeButtons()
{
    using Entry = const RunEntry&;
    auto* row = new QHBoxLayout;
    row->addWidget(makeRunButton(
        "setActive", tr("Set &Active"), [this](Entry run) { return run.hasModel && !m_model->isActive(run); },
        [this](Entry run) { activateModel(m_document, this, run.modelPath); }));
    m_resume = makeRunButton(
        "resume", {},
        [this](Entry run) {
            const bool isLeft = run.status == RunStatus::Queued || run.status == RunStatus::Unfinished;
            return isLeft && !isTaken(run) && !m_queue.waiting().contains(run.modelPath);
        },
        [this](Entry run) { m_queue.add(run.modelPath); });
    row->addWidget(m_resume);
    row->addWidget(makeRunButton(
        "reuseSettings", tr("Re&use Settings"), [](Entry run) { return run.settings.has_value(); },
        [this](Entry run) { emit settingsWanted(*run.settings); }));
    row->addWidget(makeRunButton(
        "analyseRun", tr("Anal&yse…"), [](Entry run) { return run.hasModel; },
        [this](Entry run) { emit analysisWanted(run.modelPath); }));
    row->addWidget(makeRunButton(
        "showPseudoLabels", tr("&Pseudo-labels"), [](Entry run) { return run.pseudoLabelCount > 0; },
        [this](Entry run) { emit pseudoLabelsWanted(run.modelPath); }));
    row->addWidget(makeRunButton(
        "deleteRun", tr("&Delete…"), [this](Entry run) { return m_model->isOwn(run) && !isTaken(run); },
        [this](Entry run) { deleteFilesOf(run); }));
    row->addStretch();
    row->addWidget(makeButton("addModel", tr("Add Model &File…"), [this] { addModelFile(); }));
    row->addWidget(makeButton("compareRecipes", tr("&Compare Recipes…"), [this] { openComparison(); }));
    return row;
}

void RunsPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void RunsPage::refresh()
{
    if (isVisible())
        m_model->refresh();
    followSelection();
}

void RunsPage::select(const QString& modelPath)
{
    m_selectedPath = modelPath;
    restoreSelection();
    refresh();
}

const RunEntry* RunsPage::selected() const
{
    const std::vector<int> rows = m_table->selectedRowNumbers();
    return rows.empty() ? nullptr : &m_model->entries().at(m_sorted->mapToSource(m_sorted->index(rows[0], 0)).row());
}

bool RunsPage::isTaken(const RunEntry& entry) const
{
    return entry.status == RunStatus::Running || entry.modelPath == m_queue.current();
}

void RunsPage::restoreSelection()
{
    const auto& entries = m_model->entries();
    const auto found =
        m_selectedPath.isEmpty() ? entries.begin() : std::ranges::find(entries, m_selectedPath, &RunEntry::modelPath);
    if (found != entries.end())
        m_table->selectOnly(m_sorted->mapFromSource(m_model->index(static_cast<int>(found - entries.begin()), 0)));
    else
        m_table->clearSelection();
    followSelection();
}

void RunsPage::followSelection()
{
    const RunEntry* entry = selected();
    for (const auto& [button, applies] : m_conditions) {
        const bool isEnabled = entry != nullptr && applies(*entry);
        // The focus would otherwise pass to the next button, where a second Enter does something else.
        if (!isEnabled && button->hasFocus())
            m_table->setFocus();
        button->setEnabled(isEnabled);
    }
    m_resume->setText(entry != nullptr && entry->status == RunStatus::Queued ? tr("&Start") : tr("Re&sume"));
    m_details->showRun(entry);
}

void RunsPage::addModelFile()
{
    const QString project = m_document.project().path();
    const QString source = askForModel(this, QFileInfo(project).absolutePath());
    QString copy;
    if (!source.isEmpty() && runWithProgress(this, tr("Add Model File"),
                                             [&](Reporter&) { copy = copyModelInto(modelFolder(project), source); }))
        select(copy);
}

void RunsPage::openComparison()
{
    auto* dialog = new ComparisonDialog(m_document, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    fitToScreen(*dialog);
    dialog->open();
}

void RunsPage::deleteFilesOf(const RunEntry& entry)
{
    const QString title = tr("Delete Run");
    if (m_model->isActive(entry)) {
        showMessages(this, title, {}, {tr("“%1” is the active model. Set another one active first.").arg(entry.name)});
        return;
    }
    const QString question = entry.status == RunStatus::Queued
                                 ? tr("Remove “%1”, which has not started, and delete its settings file?")
                                 : tr("Delete “%1” with its model, settings and checkpoint? This cannot be undone.");
    QMessageBox box(QMessageBox::Question, title, question.arg(entry.name), QMessageBox::Yes | QMessageBox::No, this);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    if (box.exec() != QMessageBox::Yes)
        return;
    // Its turn may have come while the question was open.
    if (entry.modelPath == m_queue.current() || runStatus(entry.modelPath) != entry.status) {
        showMessages(this, title, {tr("“%1” has started meanwhile, and was not deleted.").arg(entry.name)});
        return;
    }
    m_queue.forget(entry.modelPath);
    runWithProgress(this, title, [&](Reporter&) { deleteRun(entry.modelPath); });
    refresh();
}

} // namespace earmark
