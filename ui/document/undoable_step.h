#pragma once

#include "document/document.h"

namespace earmark {

/// Makes one step of undo of an edit, which may be empty, and of a change that is not stored in the project.
/// If the edit fails, the change is not made and the result is false.
bool performStep(Document& document, const Edit& edit, const QString& description, std::function<void()> change,
                 std::function<void()> undoChange);

} // namespace earmark
