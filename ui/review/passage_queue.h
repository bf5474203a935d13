#pragma once

#include "review/indexed_task.h"
#include "teaching/review_queue.h"
#include "timeline/commands/commands.h"

namespace earmark {

/// Leads a person from one picked passage to the next in the timeline.
class PassageQueue : public Commands {
    Q_OBJECT

public:
    PassageQueue(TimelineState& state, QWidget* panel, Indexer& indexer);

    bool isActive() const { return m_isActive; }
    const std::optional<Passage>& current() const { return m_current; }
    const std::vector<Passage>& upcoming() const { return m_upcoming; }
    IndexedTask& picking() { return m_picking; }

    /// Whether the current passage is in the recording that the timeline shows.
    bool isInPassage() const;

    /// Of the current passage, while the timeline shows it.
    int openProposalCount() const;

    int finishedCount() const;
    double finishedSeconds() const;

    /// How many passages were finished before the newest class existed, and so say nothing about it.
    int countBeforeNewestClass() const;

    /// Shows and plays it. The current one waits for its turn again.
    void open(const Passage& passage);

signals:
    void changed();
    void started();
    void passageOpened();

private:
    struct Visit {
        Passage passage;
        bool isFinished = false;
        Id newestClass = 0; ///< Of those that it is checked for
    };

    void addActions();
    void startOrReturn();
    void stop();
    void pick();
    void takePicks(std::vector<Passage> picks);
    void finish();
    bool leave(bool isFinished, const Edit& edit, const QString& description);
    void advance();
    void putBackCurrent();
    void checkForNewClasses();
    void selectFirstProposal();
    void dropRemovedRecordings();
    void showState();
    Id newestClass() const;

    IndexedTask m_picking;
    bool m_isActive = false;
    std::optional<Passage> m_current;
    std::vector<Passage> m_upcoming;
    std::vector<Visit> m_visits;
};

} // namespace earmark
