#pragma once

#include "timeline/commands/commands.h"

namespace earmark {

/// Zooming, in time and in frequency.
class ViewCommands : public Commands {
    Q_OBJECT

public:
    ViewCommands(TimelineState& state, QWidget* panel);

private:
    void addFrequencyCommands();
    void zoomToSelection();

    /// The playhead or the selection if it is in view, or else the middle.
    double anchor() const;

    /// A position on the frequency axis.
    double frequencyAnchor() const;
};

} // namespace earmark
