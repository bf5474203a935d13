#pragma once

#include <QWidget>

namespace earmark {

class EventModel;
class Table;
class TimelineState;

/// The current recording's events as rows. It shares its selection with the timeline.
class EventTable : public QWidget {
    Q_OBJECT

public:
    explicit EventTable(TimelineState& timeline, QWidget* parent = nullptr);

    /// A dock behind another's tab counts as visible to its widgets, so the dock has to say.
    void setShown(bool isShown);

private:
    void editNote();
    void followTimeline();
    void steerTimeline();

    TimelineState& m_timeline;
    EventModel* m_model;
    Table* m_table;
    bool m_isLinking = false;
};

} // namespace earmark
