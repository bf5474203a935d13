#pragma once

#include "base/span.h"

#include <QStringList>

#include <optional>

namespace earmark {

/// One example of a class. It starts and ends audibly.
struct Sound {
    std::vector<float> samples;
    SampleSpans audible; ///< Scenes use no other part
};

struct SoundBank {
    int sampleRate = 0;
    QStringList classes;
    std::vector<std::vector<Sound>> sounds; ///< By class, and at least one of each
    std::vector<std::vector<float>> backgrounds;
};

/// Below this RMS, -80 dB, there is only dither or a codec's noise.
constexpr double silentRms = 1e-4;

/// Audible is what lies within 30 dB of the loudest 10 ms, with the pauses under 0.2 s in it. Not set for silence.
std::optional<Sound> audibleSound(const std::vector<float>& samples, int sampleRate);

} // namespace earmark
