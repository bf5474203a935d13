#pragma once

#include "timeline/boxes/box_layout.h"

namespace earmark {

/// Does what a press on the spectrogram does at once, and returns the rest; null if there is no more.
std::unique_ptr<Gesture> pressOnBoxes(TimelineState& state, const BoxLayout& layout, int height, QPointF position,
                                      Qt::KeyboardModifiers modifiers);

Qt::CursorShape cursorOnBoxes(const TimelineState& state, const BoxLayout& layout, int height, QPointF position);

} // namespace earmark
