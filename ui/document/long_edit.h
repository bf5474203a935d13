#pragma once

#include "base/reporter.h"
#include "document/document.h"

#include <QWidget>

namespace earmark {

/// Runs the work on another thread and connection, with progress, and makes the edit that it applied one step of undo.
/// Returns whether it ran to its end.
bool performLongEdit(Document& document, QWidget* parent, const QString& description,
                     const std::function<Edit(Project&, Reporter&)>& work);

} // namespace earmark
