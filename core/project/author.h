#pragma once

#include <QString>

namespace earmark {

/// Stores the name that currentAuthor() gives for this user, unless EARMARK_AUTHOR overrides it. Empty: the login name.
void setAuthor(const QString& name);

} // namespace earmark
