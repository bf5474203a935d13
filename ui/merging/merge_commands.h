#pragma once

#include "document/document.h"

#include <QWidget>

namespace earmark {

/// Asks for another copy, shows what merging it would do, and merges it as one step of undo.
/// Returns a line for the status bar; empty if nothing was merged.
QString mergeInteractively(Document& document, QWidget* parent);

/// Asks for the name that new events are signed with.
void askForAuthor(QWidget* parent);

} // namespace earmark
