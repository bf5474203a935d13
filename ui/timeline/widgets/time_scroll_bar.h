#pragma once

#include "timeline/state/viewport.h"

class QScrollBar;

namespace earmark {

/// A scroll bar that moves the viewport and follows it.
QScrollBar* makeTimeScrollBar(Viewport& viewport);

} // namespace earmark
