#pragma once

#include "document/document.h"

#include <QColor>

namespace earmark {

/// Colours that people with any common colour blindness tell apart. They repeat.
QColor paletteColour(Id number);
constexpr int paletteSize = 10;

// These also take id 0, for events without a class.
QColor classColour(const Document& document, Id classId);
QString className(const Document& document, Id classId);

} // namespace earmark
