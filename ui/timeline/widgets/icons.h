#pragma once

#include <QIcon>

namespace earmark {

enum class Glyph { Play, Stop, Loop, Previous, Next, Accept, Reject, ZoomIn, ZoomOut, ZoomToSelection, ZoomToFit };

/// Drawn at any size in the palette's text colour, so it needs no icon theme and suits light and dark.
QIcon glyphIcon(Glyph glyph);

} // namespace earmark
