#include "timeline/commands/commands.h"

#include "timeline/widgets/track.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>

#include <cmath>

namespace earmark {

Commands::Commands(TimelineState& state, QWidget* panel) : QObject(panel), m_state(state)
{
    connect(&state.document, &Document::labelsChanged, this, &Commands::refresh);
    connect(&state.document, &Document::predictionChanged, this, &Commands::refresh);
    connect(&state.selection, &Selection::changed, this, &Commands::refresh);
    connect(&state, &TimelineState::audioChanged, this, &Commands::refresh);
    // The tracks are made after the commands, so each gets its keys when it takes the focus.
    connect(qApp, &QApplication::focusChanged, this, [this, panel](QWidget* /*previous*/, QWidget* focused) {
        if (qobject_cast<Track*>(focused) != nullptr && panel->isAncestorOf(focused))
            focused->addActions(m_focusActions);
        else if (qobject_cast<QMenuBar*>(focused) != nullptr && !m_focusActions.isEmpty())
            focused->installEventFilter(this);
    });
}

/// A menu bar that lists an action counts as its widget, and would lose the arrow keys to it while it has the focus.
bool Commands::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const QKeySequence key(static_cast<QKeyEvent*>(event)->keyCombination());
    if (std::ranges::any_of(m_focusActions,
                            [&key](const QAction* action) { return action->shortcuts().contains(key); }))
        event->accept();
    return false;
}

QWidget* Commands::panel() const
{
    return qobject_cast<QWidget*>(parent());
}

std::int64_t Commands::playheadOrCursor() const
{
    return m_state.player.position().value_or(selection().cursor());
}

std::int64_t Commands::samplesIn(int pixels) const
{
    return pixels * std::max<std::int64_t>(1, std::llround(m_state.viewport.samplesPerPixel()));
}

QAction* Commands::make(const Command& command)
{
    auto* action = new QAction(command.text, this);
    action->setObjectName(command.name);
    action->setIconText(command.shortText);
    action->setShortcuts(command.keys);
    action->setEnabled(command.canRun());

    const auto showKey = [action, help = command.help] {
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(key.isEmpty() ? help : tr("%1 (%2)").arg(help, key));
    };
    showKey();
    connect(action, &QAction::changed, this, showKey);
    connect(action, &QAction::triggered, this, command.run);
    m_conditions.emplace_back(action, command.canRun);
    panel()->addAction(action);
    if (command.needsFocus) {
        action->setShortcutContext(Qt::WidgetShortcut);
        m_focusActions << action;
    }
    return action;
}

QAction* Commands::add(const Command& command)
{
    add(make(command));
    return m_actions.last();
}

void Commands::addSeparator()
{
    add(new QAction(this));
    m_actions.last()->setSeparator(true);
}

void Commands::addSubmenu(const QString& title, const Commands* group)
{
    auto* menu = new QMenu(title, panel());
    menu->addActions(group->actions());
    menu->menuAction()->setEnabled(hasRecording());
    m_conditions.emplace_back(menu->menuAction(), [this] { return hasRecording(); });
    add(menu->menuAction());
}

void Commands::refresh()
{
    for (const auto& [action, canRun] : m_conditions)
        action->setEnabled(canRun());
}

std::optional<Item> Commands::neighbour(const std::vector<Item>& items, bool forwards) const
{
    // Sorts before everything else that starts at the cursor.
    const Item atCursor{.span = {selection().cursor(), -1}};
    const Item from = selection().items().empty() ? atCursor : *selection().items().begin();
    const auto precedes = [forwards](const Item& a, const Item& b) { return forwards ? a < b : b < a; };
    std::optional<Item> nearest;
    for (const Item& item : items) {
        if (precedes(from, item) && (!nearest || precedes(item, *nearest)))
            nearest = item;
    }
    return nearest;
}

} // namespace earmark
