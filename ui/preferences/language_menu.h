#pragma once

#include <QMenu>

namespace earmark {

void addLanguageMenu(QMenu& parent);

} // namespace earmark
