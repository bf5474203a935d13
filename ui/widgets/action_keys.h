#pragma once

#include <QAction>
#include <QPushButton>

namespace earmark {

/// For hints, which must follow a person's own keys. An action without a key gives its title.
QString keyOf(const QAction* action);

/// The same for the window's action of that name.
QString keyOf(const QWidget* window, const char* actionName);

/// It follows the action's state, and never takes the focus from a click.
QPushButton* makeActionButton(QAction* action);

} // namespace earmark
