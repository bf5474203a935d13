#pragma once

#include "timeline/spectrogram/colour_map.h"
#include "timeline/state/frequency_axis.h"

namespace earmark {

struct DisplayOptions {
    static constexpr std::array windowLengths = {64, 128, 256, 512, 1024, 2048, 4096, 8192};
    static constexpr int mostSteps = 10;

    FrequencyScale scale = FrequencyScale::Linear;
    ColourMap colourMap = ColourMap::Heat;
    int windowLength = 0; ///< 0 for automatic
    int brightness = 0;   ///< In steps either way from the automatic one
    int contrast = 0;     ///< Likewise
    bool showsWaveform = true;

    bool operator==(const DisplayOptions&) const = default;
};

/// How a person wants to see sound. It lasts from one run to the next.
class DisplaySettings : public QObject {
    Q_OBJECT

public:
    DisplaySettings();

    const DisplayOptions* operator->() const { return &m_options; }
    const DisplayOptions& options() const { return m_options; }

    template <typename Value>
    void set(Value DisplayOptions::* option, Value value)
    {
        DisplayOptions changed = m_options;
        changed.*option = value;
        store(changed);
    }

signals:
    void changed();

private:
    void store(const DisplayOptions& options);

    DisplayOptions m_options;
};

} // namespace earmark
