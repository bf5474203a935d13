#include "synthesis/sound_bank.h"

#include "synthesis/levels.h"

namespace earmark {
namespace {

constexpr double frameSeconds = 0.01;
constexpr double audibleDecibels = 30;
constexpr double shortestPauseSeconds = 0.2;

} // namespace

std::optional<Sound> audibleSound(const std::vector<float>& samples, int sampleRate)
{
    const auto frameLength = static_cast<std::int64_t>(std::ceil(frameSeconds * sampleRate));
    std::vector<std::pair<SampleSpan, double>> frames;
    double loudest = 0;
    for (std::int64_t start = 0; start < std::ssize(samples); start += frameLength) {
        const SampleSpan frame{start, std::min(start + frameLength, std::ssize(samples))};
        frames.emplace_back(frame, rmsOf(std::span(samples).subspan(start, frame.length())));
        loudest = std::max(loudest, frames.back().second);
    }

    const double threshold = std::max(silentRms, loudest / amplitudeOf(audibleDecibels));
    std::vector<SampleSpan> spans;
    for (const auto& [frame, rms] : frames) {
        if (rms < threshold)
            continue;
        if (!spans.empty() && static_cast<double>(frame.start - spans.back().end) < shortestPauseSeconds * sampleRate)
            spans.back().end = frame.end;
        else
            spans.push_back(frame);
    }
    if (spans.empty())
        return {};

    const SampleSpan kept{spans.front().start, spans.back().end};
    for (SampleSpan& span : spans)
        span = {span.start - kept.start, span.end - kept.start};
    return Sound{{samples.begin() + kept.start, samples.begin() + kept.end}, SampleSpans(std::move(spans))};
}

} // namespace earmark
