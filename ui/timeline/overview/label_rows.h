#pragma once

#include "document/document.h"

#include <QImage>

namespace earmark {

// Each is one row of pixels for the whole of the current recording, and transparent where there is nothing.

/// In the colour of the event that began last. Even a point has a pixel.
QImage eventRow(const Document& document, int columns);

/// The colour is the more opaque, the more of a pixel's time and of the classes is checked.
QImage checkedRow(const Document& document, int columns, const QColor& colour);

} // namespace earmark
