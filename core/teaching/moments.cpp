#include "teaching/moments.h"

#include "teaching/index_file.h"
#include "teaching/passages.h"
#include "workflows/frame_targets.h"
#include "workflows/prediction_cache.h"

#include <cmath>
#include <numeric>

namespace earmark {
namespace {

constexpr double momentsPerPassage = 40;
constexpr std::size_t keptPerPassage = 20;
constexpr double backgroundShare = 0.25;

using ClassSpans = std::map<Id, SampleSpans>;

/// Returns the strengths of all the passage's moments.
std::vector<float> addMoments(Moments& moments, int passage, SampleSpan span, const Recording& recording,
                              IndexFile& file, std::int64_t step, const ClassSpans& classes)
{
    const FrameSpan frames = framesTouched(SampleSpans({span}), recording.sampleRate, file.frameRate()).spans().front();
    step = std::min(step, frames.length());
    FrameMatrix<float> sums = file.read(frames.start, frames.length() / step, step, {0, moments.directions.width});
    const auto secondsAt = [&](std::int64_t row) {
        return static_cast<double>(frames.start + row * step) / file.frameRate();
    };

    std::vector<float> strengths;
    std::vector<std::pair<Moment, std::int64_t>> found;
    for (std::int64_t row = 0; row < sums.frames(); ++row) {
        const std::span<float> sum = sums.rows(row, 1);
        const float length = std::sqrt(std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.0F));
        strengths.push_back(length / static_cast<float>(step));
        if (!(length > 0))
            continue;
        for (float& value : sum)
            value /= length;
        Moment& moment = found.emplace_back(Moment{passage, strengths.back()}, row).first;
        for (const auto& [classId, spans] : classes) {
            if (classId != 0 && !spans.within(recording.samples({secondsAt(row), secondsAt(row + 1)})).isEmpty())
                moment.classes.push_back(classId);
        }
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const auto& one) { return std::pair(!one.first.classes.empty(), one.first.strength); });
    found.resize(std::min(found.size(), keptPerPassage));
    for (auto& [moment, row] : found) {
        moments.all.push_back(std::move(moment));
        moments.directions.append(sums.rows(row, 1));
    }
    return strengths;
}

} // namespace

Moments momentsOf(const std::vector<Passage>& passages, const Project& project, const IndexedAudio& audio,
                  ClassesFrom source)
{
    const std::optional<ModelInfo>& model = audio.model;
    const std::vector<SoundClass> classes = project.classes();
    const auto classSpansOf = [&](const Recording& recording) {
        if (model && source == ClassesFrom::Labels)
            return timeBy(project.labels(recording.id).events, &Event::classId);
        const auto prediction = model ? cachedPrediction(*model, recording, classes) : std::nullopt;
        return prediction ? timeBy(prediction->proposals, &Proposal::classId) : ClassSpans();
    };

    Moments moments{.directions = {0, audio.width}};
    FrameMatrix<float> strengths(0, 1);
    for (int index = 0; index < std::ssize(passages);) {
        const Recording& recording = audio.recordings.at(passages[index].recordingId);
        IndexFile file(recording, model);
        const ClassSpans spans = classSpansOf(recording);
        const std::int64_t step =
            std::max(1LL, std::llround(passageSeconds(recording, model) * file.frameRate() / momentsPerPassage));
        for (; index < std::ssize(passages) && passages[index].recordingId == recording.id; ++index)
            strengths.append(addMoments(moments, index, passages[index].span, recording, file, step, spans));
    }
    if (!strengths.values.empty())
        moments.backgroundStrength = columnQuantiles(strengths, backgroundShare).front();
    return moments;
}

} // namespace earmark
