#pragma once

#include "timeline/commands/commands.h"
#include "timeline/commands/labelling_state.h"

namespace earmark {

/// The threshold of the current class, and how the lanes are shown.
class LaneCommands : public Commands {
    Q_OBJECT

public:
    LaneCommands(TimelineState& state, QWidget* panel);

private:
    void addOption(const char* name, const QString& text, const QString& help, bool (LabellingState::*get)() const,
                   void (LabellingState::*set)(bool));
    void stepThreshold(double step);
};

} // namespace earmark
