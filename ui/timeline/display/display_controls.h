#pragma once

#include "timeline/state/display_settings.h"

class QAction;
class QMenu;
class QToolButton;

namespace earmark {

/// Runs the function now, and after each change of the settings for as long as the context lives.
template <typename Function>
void follow(const DisplaySettings& settings, const QObject* context, const Function& function)
{
    QObject::connect(&settings, &DisplaySettings::changed, context, function);
    function();
}

/// Shows the menu's title and opens the menu.
QToolButton* makeMenuButton(QMenu* menu, const QString& help);

/// Shows the short text of the ticked action instead.
QToolButton* makeChoiceButton(QMenu* menu, const QString& help);

/// An item for the menu, with a slider for brightness and one for contrast.
QAction* makeContrastSliders(DisplaySettings& settings, QMenu* menu);

} // namespace earmark
