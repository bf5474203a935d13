#pragma once

#include "audio/resampler.h"
#include "playback/play_request.h"
#include "playback/time_stretcher.h"

namespace earmark {

/// Takes a mono stream to a device's rate and a request's speed and pitch, and adds no delay. Not thread-safe.
class SpeedChanger {
public:
    SpeedChanger(int inputRate, int outputRate, const PlayRequest& request);

    /// Returns what is ready. An empty input is the end, and gives the rest.
    std::vector<float> process(const std::vector<float>& input);

private:
    std::optional<Resampler> m_toStretcher;
    std::optional<TimeStretcher> m_stretcher;
    std::optional<Resampler> m_toOutput;
};

} // namespace earmark
