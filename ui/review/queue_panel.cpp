#include "review/queue_panel.h"

#include "base/time_left.h"
#include "jobs/job_progress.h"
#include "jobs/messages.h"
#include "review/place_table.h"
#include "widgets/action_keys.h"

#include <QVBoxLayout>

namespace earmark {

QueuePanel::QueuePanel(PassageQueue& queue, const Document& document, QWidget* parent)
    : QWidget(parent),
      m_queue(queue),
      m_document(document),
      m_summary(makePlainLabel()),
      m_newClass(makePlainLabel()),
      m_progress(new JobProgress("queueProgress")),
      m_table(new PlaceTable("passages", document))
{
    m_summary->setObjectName("queueSummary");
    m_summary->setMinimumWidth(1);
    m_newClass->setMinimumWidth(1);
    setFocusProxy(m_table);

    auto* buttons = new QHBoxLayout;
    for (const char* name : {"finishPassage", "skipPassage", "leaveQueue"})
        buttons->addWidget(makeQueueButton(name));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 4);
    column->addWidget(m_summary);
    column->addWidget(m_table, 1);
    column->addWidget(m_progress);
    column->addWidget(makeNewClassOffer());
    column->addLayout(buttons);

    connect(&queue, &PassageQueue::changed, this, &QueuePanel::refresh);
    connect(queue.findChild<QAction*>("reviewQueue"), &QAction::changed, this, &QueuePanel::refresh);
    connect(&queue.picking(), &IndexedTask::progressed, m_progress, &JobProgress::setProgress);
    connect(m_progress, &JobProgress::cancelled, &queue.picking(), &IndexedTask::cancel);
    connect(m_table, &PlaceTable::rowChosen, this, [this](int row) { m_queue.open(listed().at(row)); });
    refresh();
}

QPushButton* QueuePanel::makeQueueButton(const char* actionName) const
{
    return makeActionButton(m_queue.findChild<QAction*>(actionName));
}

QWidget* QueuePanel::makeNewClassOffer()
{
    auto* offer = new QWidget;
    auto* row = new QHBoxLayout(offer);
    row->setContentsMargins({});
    row->addWidget(m_newClass, 1);
    row->addWidget(makeQueueButton("checkForNewClasses"));
    return offer;
}

std::vector<Passage> QueuePanel::listed() const
{
    std::vector<Passage> passages = m_queue.upcoming();
    if (m_queue.current())
        passages.insert(passages.begin(), *m_queue.current());
    return passages;
}

QString QueuePanel::summary() const
{
    const QString done =
        tr("Passages finished: %L1 (%2).").arg(m_queue.finishedCount()).arg(clockText(m_queue.finishedSeconds()));
    const QString problem = m_queue.current() ? m_queue.picking().problem() : QString();
    return problem.isEmpty() ? done : done + ' ' + tr("Picking: %1").arg(problem);
}

QString QueuePanel::emptyHint() const
{
    const QString key = keyOf(m_queue.findChild<QAction*>("reviewQueue"));
    if (m_document.recordings().empty())
        return tr("Add recordings first.");
    if (!m_queue.isActive())
        return tr("%1 picks the passages that will teach a model most.").arg(key);
    if (m_queue.picking().isRunning())
        return tr("Looking for the passages that will teach a model most…");
    if (!m_queue.picking().problem().isEmpty())
        return tr("%1\n%2 tries again.").arg(m_queue.picking().problem(), key);
    return tr("No passage is left: all audio outside the validation and test splits is checked or skipped.");
}

void QueuePanel::refresh()
{
    std::vector<PlaceTable::Row> rows;
    for (const Passage& passage : listed())
        rows.push_back({passage.recordingId, passage.span, passage.reason});
    m_table->setRows(rows, m_queue.current() ? 0 : -1);
    m_table->setEmptyHint(emptyHint());
    m_summary->setText(summary());
    m_progress->setVisible(m_queue.picking().isRunning());

    const int older = m_queue.countBeforeNewestClass();
    m_newClass->parentWidget()->setVisible(older > 0);
    m_newClass->setText(tr("Finished before the newest class: %L1. Are they free of it?").arg(older));
}

} // namespace earmark
