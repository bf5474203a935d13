#pragma once

#include <QMenu>

namespace earmark {

/// Applies the theme that the person chose last. Call it before any window exists.
void restoreTheme();

void addThemeMenu(QMenu& parent);

} // namespace earmark
