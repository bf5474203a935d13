#pragma once

#include "teams/disagreement.h"
#include "timeline/state/timeline_state.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace earmark {

class PlaceTable;

/// The open disagreements with other annotators' copies, to see, hear and settle.
class DisagreementsPanel : public QWidget {
    Q_OBJECT

public:
    explicit DisagreementsPanel(TimelineState& timeline, QWidget* parent = nullptr);

    QList<QAction*> disagreementActions() const { return {m_next, m_keepMine, m_takeTheirs, m_keepBoth}; }

    /// While it is hidden, it reads nothing.
    void setShown(bool isShown);

    /// Comes to the front if any is open.
    void offer();

signals:
    void showingWanted();

private:
    struct SideView {
        QLabel* text = nullptr;
        QPushButton* play = nullptr;
    };

    QLayout* makeSideView(SideView& view, const char* name, Opinion Disagreement::* side);
    void read();
    void goToNext();
    void open(int row);
    void present(const std::vector<Event>& events);
    void removeGhosts();
    void decide(Verdict verdict, const QString& description);
    void showState();

    TimelineState& m_timeline;
    Document& m_document;
    bool m_isShown = false;
    std::vector<Disagreement> m_open;
    bool m_hasMore = false;
    QString m_problem;
    int m_current = -1; ///< The row that the timeline was last sent to
    Id m_lastSettled = 0;
    std::vector<Event> m_ghosts; ///< Disputed events that the timeline shows for as long as their range is selected
    SampleSpan m_ghostRange;
    QAction* m_next;
    QAction* m_keepMine;
    QAction* m_takeTheirs;
    QAction* m_keepBoth;
    QLabel* m_caption;
    PlaceTable* m_table;
    SideView m_mine;
    SideView m_theirs;
};

} // namespace earmark
