#include "playback/speed_changer.h"

#include <numeric>

namespace earmark {
namespace {

// While the pitch is kept, nothing that a higher rate holds can be heard, and stretching it would only cost time.
constexpr int stretchingRate = 48'000;

} // namespace

SpeedChanger::SpeedChanger(int inputRate, int outputRate, const PlayRequest& request)
{
    if (request.keepsPitch && request.speedPercent != 100) {
        m_toStretcher.emplace(inputRate, stretchingRate);
        m_stretcher.emplace(stretchingRate, request.speed());
        m_toOutput.emplace(stretchingRate, outputRate);
    } else {
        // Only the ratio matters, and in whole numbers it is exact, so the clock never drifts.
        const int from = inputRate * request.speedPercent;
        const int to = outputRate * 100;
        m_toOutput.emplace(from / std::gcd(from, to), to / std::gcd(from, to));
    }
}

std::vector<float> SpeedChanger::process(const std::vector<float>& input)
{
    std::vector<float> samples = input;
    const auto passThrough = [&](auto& stage) {
        if (!stage)
            return;
        std::vector<float> output;
        stage->process(samples, output);
        if (input.empty())
            stage->drain(output);
        samples = std::move(output);
    };
    passThrough(m_toStretcher);
    passThrough(m_stretcher);
    passThrough(m_toOutput);
    return samples;
}

} // namespace earmark
