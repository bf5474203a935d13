#pragma once

#include "timeline/commands/playback_settings.h"

class QAction;

namespace earmark {

// Small widgets for a tool bar. None takes the keyboard focus, so that Space and the letter keys go on working.

QWidget* makeSpeedControl(PlaybackSettings& settings);
QWidget* makeKeepPitchControl(QAction* keepPitch);

/// A slider, and a button that shows the gain and resets it.
QWidget* makeGainControl(PlaybackSettings& settings);

} // namespace earmark
