#pragma once

#include "grid/candidates.h"
#include "review/indexed_task.h"
#include "timeline/state/timeline_state.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace earmark {

class CandidateGrid;
class JobProgress;

/// A class's proposals or the matches of one sound, from all recordings, to answer many at once.
/// It stands beside the project's window, and searches only while it is the active one.
class GridWindow : public QWidget {
    Q_OBJECT

public:
    GridWindow(TimelineState& timeline, Indexer& indexer);

    void showProposals(Id classId);

    /// With a class of 0, it asks for one when the first matches are labelled.
    void showSimilar(const SoundExample& example, Id classId);

    /// Comes back as it was left. The first time, it shows the current class's proposals.
    void present();

    void showMessage(const QString& text);
    bool isSearching() const { return m_search.isRunning(); }

signals:
    /// It should show in the timeline, and play.
    void placeChosen(earmark::Id recordingId, earmark::SampleSpan span);
    void timelineWanted();

protected:
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    // In grid_layout.cpp
    void makeActions();
    void layOut();
    QString emptyHint() const;
    QString caption() const;
    void showState();

    Id classId() const;
    void listClasses(Id chosen);
    void pickClass(bool thenApply);
    void startOver();
    void followChoice();
    void invalidate();
    void search();
    void play();
    void apply();

    TimelineState& m_timeline;
    Document& m_document;
    const PredictionLoader& m_predictions;
    IndexedTask m_search;
    std::optional<SoundExample> m_example; ///< Not set for proposals
    bool m_isStale = false;
    QLabel* m_caption;
    QComboBox* m_class;
    QComboBox* m_order;
    CandidateGrid* m_grid;
    QLabel* m_help;
    QLabel* m_status;
    JobProgress* m_progress;
};

} // namespace earmark
