#include "runs/front_end_fitting.h"

#include <cmath>

namespace earmark {
namespace {

constexpr int lowestFrameRate = 5;
constexpr int highestFrameRate = 640;
constexpr double fewestFramesPerEvent = 2;
constexpr double mostFramesPerEvent = 24;
constexpr int shortestHop = 16;
constexpr double hopsPerWindow = 1.7;
constexpr int shortestWindow = 256;
constexpr int longestWindow = 1 << 15;

/// Room for the sounds that have not been labelled yet, and for the background beside them.
constexpr double bandMargin = 1.5;

struct ClassEvents {
    std::vector<int> sampleRates;
    std::vector<double> seconds;
    std::vector<FrequencyBand> bands;
};

template <typename Value>
Value quantile(std::vector<Value> values, double share)
{
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
    std::ranges::nth_element(values, place);
    return *place;
}

/// Without events, the recordings stand in as one class.
std::map<Id, ClassEvents> trainingEvents(const Project& project, const std::vector<Recording>& recordings)
{
    std::map<Id, ClassEvents> byClass;
    ClassEvents audio;
    for (const Recording& recording : recordings) {
        const SampleSpans scope = recording.spansIn(Split::Train);
        if (scope.isEmpty())
            continue;
        audio.sampleRates.push_back(recording.sampleRate);
        for (const Event& event : project.labels(recording.id).events) {
            if (event.classId == 0 || scope.within(event.covered()).isEmpty())
                continue;
            ClassEvents& own = byClass[event.classId];
            own.sampleRates.push_back(recording.sampleRate);
            if (!event.span.isEmpty())
                own.seconds.push_back(recording.seconds(event.span.length()));
            if (event.band && !event.band->isEmpty())
                own.bands.push_back(*event.band);
        }
    }
    if (byClass.empty() && !audio.sampleRates.empty())
        byClass[0] = audio;
    return byClass;
}

/// The usual rate stays as long as the short events fill neither too few frames nor too many.
int frameRateFor(const std::map<Id, ClassEvents>& byClass, const Architecture& usual)
{
    // Each class counts alike, or a common long sound would hide a rare short one.
    std::vector<double> lengths;
    for (const auto& [classId, events] : byClass) {
        if (!events.seconds.empty())
            lengths.push_back(quantile(events.seconds, 0.5));
    }
    int rate = usual.frameRate;
    if (lengths.empty())
        return rate;
    const double shortEvent = quantile(lengths, 0.25);
    while (rate > lowestFrameRate && shortEvent * rate > mostFramesPerEvent)
        rate /= 2;
    while (rate < highestFrameRate && shortEvent * rate < fewestFramesPerEvent &&
           2 * rate * fittedSpectraPerFrame * shortestHop <= usual.sampleRate)
        rate *= 2;
    return rate;
}

/// Everything, unless most events of each class have a band.
FrequencyBand rangeFor(const std::map<Id, ClassEvents>& byClass, int sampleRate)
{
    const FrequencyBand everything{0, sampleRate / 2.0};
    FrequencyBand range{everything.end, 0};
    for (const auto& [classId, events] : byClass) {
        if (2 * events.bands.size() <= events.sampleRates.size())
            return everything;
        for (const FrequencyBand& band : events.bands)
            range = {std::min(range.start, band.start / bandMargin), std::max(range.end, band.end * bandMargin)};
    }
    range = range.intersected(everything);
    return range.length() < 2 ? everything : range;
}

} // namespace

Architecture fittedTo(const Project& project, const std::vector<Recording>& recordings, Architecture architecture)
{
    if (architecture.frontEnd != FrontEndKind::FittedMel)
        return architecture;
    const auto byClass = trainingEvents(project, recordings);
    if (byClass.empty())
        return architecture;

    architecture.sampleRate = 0;
    for (const auto& [classId, events] : byClass)
        architecture.sampleRate = std::max(architecture.sampleRate, quantile(events.sampleRates, 0.5));
    architecture.frameRate = frameRateFor(byClass, architecture);
    const double hop = 1.0 * architecture.sampleRate / (fittedSpectraPerFrame * architecture.frameRate);
    architecture.windowLength = std::clamp(static_cast<int>(std::exp2(std::round(std::log2(hopsPerWindow * hop)))),
                                           shortestWindow, longestWindow);
    const FrequencyBand range = rangeFor(byClass, architecture.sampleRate);
    architecture.lowestHertz = static_cast<int>(range.start);
    architecture.highestHertz = static_cast<int>(range.end);
    return architecture;
}

} // namespace earmark
