#pragma once

#include "timeline/commands/commands.h"
#include "timeline/commands/event_edits.h"

namespace earmark {

/// Giving a band to the selected range or events, nudging it, and taking it away.
class BandCommands : public Commands {
    Q_OBJECT

public:
    BandCommands(TimelineState& state, QWidget* panel);

private:
    void addNudge(const char* name, const QString& text, QKeyCombination key, Ends ends);
    void nudge(Ends ends, double shift);
    void setBandOfEvents(std::optional<FrequencyBand> band, const QString& description);

    std::optional<FrequencyBand> m_rectangleBand; ///< Of the latest rectangle in this recording
};

} // namespace earmark
