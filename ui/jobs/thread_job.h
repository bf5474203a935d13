#pragma once

#include "base/reporter.h"

#include <QWidget>

#include <functional>

namespace earmark {

/// Runs the work on another thread, behind a dialog with progress and a cancel button if it takes more than a moment.
/// Afterwards shows its error, failures and notes. Returns whether it ran to its end.
bool runWithProgress(QWidget* parent, const QString& title, const std::function<void(Reporter&)>& work);

} // namespace earmark
