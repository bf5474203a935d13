#pragma once

#include "timeline/state/timeline_state.h"

#include <QAction>

namespace earmark {

/// A group of actions that keep themselves enabled only while they can act. Most keys work in the whole window.
class Commands : public QObject {
    Q_OBJECT

public:
    /// In the order of a menu, with separators.
    QList<QAction*> actions() const { return m_actions; }

    /// Widgets that set how these commands act, for a tool bar, which takes them over.
    virtual QList<QWidget*> makeControls() { return {}; }

protected:
    struct Command {
        const char* name = nullptr;
        QString text;
        QString shortText; ///< For a tool bar
        QString help;      ///< For the tool tip, which gains the key
        QList<QKeySequence> keys;
        std::function<bool()> canRun;
        std::function<void()> run;
        bool needsFocus = false; ///< For keys that lists use too: they work only while a track has the focus
    };

    Commands(TimelineState& state, QWidget* panel);

    bool eventFilter(QObject* watched, QEvent* event) override;

    TimelineState& state() const { return m_state; }
    Document& document() const { return m_state.document; }
    Selection& selection() const { return m_state.selection; }
    bool hasRecording() const { return document().recording() != nullptr; }
    QWidget* panel() const;

    /// The playhead while playing, or else the cursor.
    std::int64_t playheadOrCursor() const;

    /// So many pixels at the present zoom, and at least a sample for each.
    std::int64_t samplesIn(int pixels) const;

    /// Makes an action without listing it in actions().
    QAction* make(const Command& command);
    QAction* add(const Command& command);
    void add(QAction* action) { m_actions << action; }
    void addSeparator();

    /// Lists another group's actions as a submenu, which needs a recording.
    void addSubmenu(const QString& title, const Commands* group);
    void refresh();

    /// The item after or before the selection or the cursor, if there is one. The items may come in any order.
    std::optional<Item> neighbour(const std::vector<Item>& items, bool forwards) const;

private:
    TimelineState& m_state;
    QList<QAction*> m_actions;
    QList<QAction*> m_focusActions;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_conditions;
};

} // namespace earmark
