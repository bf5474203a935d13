#pragma once

#include "timeline/commands/commands.h"

namespace earmark {

/// Zooming.
class ViewCommands : public Commands {
    Q_OBJECT

public:
    ViewCommands(TimelineState& state, QWidget* panel);

private:
    /// The playhead or the selection if it is in view, or else the middle.
    double anchor() const;
};

} // namespace earmark
