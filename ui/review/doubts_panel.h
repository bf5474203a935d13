#pragma once

#include "review/indexed_task.h"
#include "teaching/doubted_labels.h"
#include "timeline/state/timeline_state.h"

#include <QWidget>

class QLabel;

namespace earmark {

class JobProgress;
class PlaceTable;

/// The labels with which the active model strongly disagrees, to hear, and to keep or fix.
class DoubtsPanel : public QWidget {
    Q_OBJECT

public:
    DoubtsPanel(TimelineState& timeline, Indexer& indexer, QWidget* parent = nullptr);

    QList<QAction*> doubtActions() const { return {m_next, m_keep, m_fix}; }

    /// While it is hidden, it does no work.
    void setShown(bool isShown);

signals:
    void showingWanted();
    void doubtOpened();

private:
    void invalidate();
    void find();
    void takeDoubts(std::vector<Doubt> doubts);
    void goToNext();
    void open(int row);
    void keep();
    void fix();
    void dropCurrent();
    bool isAtCurrent() const;
    QString nameOrNothing(Id classId) const;
    QString describe(const Doubt& doubt) const;
    QString emptyHint() const;
    void showState();

    TimelineState& m_timeline;
    Document& m_document;
    const PredictionLoader& m_predictions;
    IndexedTask m_finding;
    QTimer m_delay;
    bool m_isShown = false;
    bool m_isStale = true;
    bool m_opensFirst = false;
    std::vector<Doubt> m_doubts;
    int m_current = -1; ///< The row that the timeline was last sent to
    int m_following = 0;
    QAction* m_next;
    QAction* m_keep;
    QAction* m_fix;
    QLabel* m_caption;
    JobProgress* m_progress;
    PlaceTable* m_table;
};

} // namespace earmark
