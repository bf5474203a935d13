#include "teaching/passages.h"

#include "project/splits.h"
#include "runs/clip.h"
#include "teaching/spectrum_index.h"

#include <cmath>

namespace earmark {
namespace {

constexpr double framesPerPassage = 400;
constexpr double shortestPassageSeconds = 1;
constexpr double longestPassageSeconds = 10;

} // namespace

double passageSeconds(const Recording& recording, const std::optional<ModelInfo>& model)
{
    const int frameRate = model ? model->architecture.frameRate : spectrumFrameRate(recording.sampleRate);
    return std::clamp(framesPerPassage / frameRate, shortestPassageSeconds, longestPassageSeconds);
}

std::vector<Passage> passagesIn(const Recording& recording, const SampleSpans& spans, double seconds)
{
    std::vector<Passage> passages;
    for (const SampleSpan& span : spans) {
        const std::int64_t count = std::max(1LL, std::llround(recording.seconds(span.length()) / seconds));
        for (const SampleSpan& part : evenParts(span, (span.length() + count - 1) / count))
            passages.push_back({recording.id, part});
    }
    return passages;
}

std::vector<SampleSpans> timeOutside(const std::vector<Recording>& recordings, const std::vector<Split>& splits)
{
    const std::vector<std::size_t> families = splitFamilies(recordings);
    std::set<std::size_t> familiesInside;
    for (std::size_t index = 0; index < recordings.size(); ++index) {
        if (std::ranges::count(splits, recordings[index].wholeSplit()) > 0)
            familiesInside.insert(families[index]);
    }
    std::vector<SampleSpans> outside(recordings.size());
    for (std::size_t index = 0; index < recordings.size(); ++index) {
        const Recording& recording = recordings[index];
        if (recording.splits.empty() && familiesInside.contains(families[index]))
            continue;
        outside[index] = SampleSpans({recording.whole()});
        for (const Split split : splits)
            outside[index] = outside[index].without(recording.spansIn(split));
    }
    return outside;
}

} // namespace earmark
