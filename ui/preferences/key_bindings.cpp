#include "preferences/key_bindings.h"

#include <QApplication>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>

namespace earmark {
namespace {

constexpr const char* keysGroup = "keys";

QString titleOf(const QAction& action)
{
    // Korean puts the mnemonic after the words, as "(&F)".
    static const QRegularExpression decoration(R"(\(&\w\)|&(?!&)|…$)");
    return action.text().remove(decoration);
}

void store(const KeyBindings::Binding& binding, const QList<QKeySequence>& keys)
{
    QSettings settings;
    settings.beginGroup(keysGroup);
    QStringList texts;
    for (const QKeySequence& key : keys)
        texts.append(key.toString());
    if (keys == binding.defaults)
        settings.remove(binding.action->objectName());
    else
        settings.setValue(binding.action->objectName(), texts);
}

} // namespace

QString KeyBindings::Binding::title() const
{
    return titleOf(*action);
}

bool KeyBindings::Binding::sharesWindowWith(const Binding& other) const
{
    return window == other.window || window->actions().contains(other.action) ||
           other.window->actions().contains(action);
}

KeyBindings::KeyBindings(QMainWindow* window, const QMap<QString, QWidget*>& sideWindowsByArea) : QObject(window)
{
    collect(window->menuBar()->actions(), {}, window);
    collect(window->findChildren<QAction*>(), tr("Timeline"), window);
    for (const auto& [area, side] : sideWindowsByArea.asKeyValueRange())
        collect(side->actions(), area, side);
    applySettings();
}

void KeyBindings::collect(const QList<QAction*>& actions, const QString& area, const QWidget* window)
{
    for (QAction* action : actions) {
        if (action->menu() != nullptr) {
            collect(action->menu()->actions(), area.isEmpty() ? titleOf(*action) : area + " > " + titleOf(*action),
                    window);
        } else if (!action->objectName().isEmpty() && !action->objectName().startsWith("_q_") &&
                   !action->text().isEmpty() && std::ranges::count(m_bindings, action, &Binding::action) == 0) {
            m_bindings.push_back({action, area, action->shortcuts(), window});
        }
    }
}

void KeyBindings::applySettings()
{
    QSettings settings;
    settings.beginGroup(keysGroup);
    for (const Binding& binding : m_bindings) {
        QList<QKeySequence> keys;
        for (const QString& text : settings.value(binding.action->objectName()).toStringList())
            keys.append(QKeySequence::fromString(text));
        binding.action->setShortcuts(settings.contains(binding.action->objectName()) ? keys : binding.defaults);
    }
}

QString KeyBindings::bind(const Binding& binding, const QList<QKeySequence>& keys)
{
    // Qt ignores a key that two actions share.
    QString robbed;
    for (const Binding& other : m_bindings) {
        auto kept = other.action->shortcuts();
        if (other.action != binding.action && other.sharesWindowWith(binding) &&
            kept.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
            store(other, kept);
            robbed = other.title();
        }
    }
    store(binding, keys);
    applyEverywhere();
    return robbed;
}

void KeyBindings::resetAll()
{
    QSettings().remove(keysGroup);
    applyEverywhere();
}

void KeyBindings::applyEverywhere()
{
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        if (auto* bindings = window->findChild<KeyBindings*>(QString(), Qt::FindDirectChildrenOnly))
            bindings->applySettings();
    }
}

} // namespace earmark
