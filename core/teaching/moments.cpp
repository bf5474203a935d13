#include "teaching/moments.h"

#include "synthesis/random.h"
#include "teaching/index_file.h"
#include "teaching/passages.h"
#include "workflows/frame_targets.h"
#include "workflows/prediction_cache.h"

#include <cmath>
#include <numeric>

namespace earmark {
namespace {

constexpr double momentsPerPassage = 40;
constexpr double backgroundShare = 0.25;
constexpr float clearStrength = 3;  // Times that of the background. Such a moment has half the weight.
constexpr float heardWeight = 0.5F; // The least, where the model hears a class

using ClassSpans = std::map<Id, SampleSpans>;

void addMoments(Moments& moments, int passage, SampleSpan span, const Recording& recording, IndexFile& file,
                std::int64_t step, const ClassSpans& classes)
{
    const FrameSpan frames = framesTouched(SampleSpans({span}), recording.sampleRate, file.frameRate()).spans().front();
    step = std::min(step, frames.length());
    FrameMatrix<float> sums = file.read(frames.start, frames.length() / step, step, {0, moments.directions.width});
    for (std::int64_t row = 0; row < sums.frames(); ++row) {
        const std::span<float> sum = sums.rows(row, 1);
        const float length = std::sqrt(std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.0F));
        for (float& value : sum)
            value = length > 0 ? value / length : 0;
        Moment& moment = moments.all.emplace_back(Moment{passage, length > 0 ? length / static_cast<float>(step) : 0});
        const std::int64_t first = frames.start + row * step;
        const SampleSpan own =
            recording.samples(secondsOf({first, first + step}, file.frameRate(), recording.duration()));
        for (const auto& [classId, spans] : classes) {
            if (classId != 0 && !spans.within(own).isEmpty())
                moment.classes.push_back(classId);
        }
    }
    moments.directions.append(sums.values);
}

float weightOf(const Moment& moment, float backgroundStrength)
{
    const float weight = 1 / (1 + std::pow(clearStrength * backgroundStrength / moment.strength, 4.0F));
    return moment.classes.empty() ? weight : std::max(weight, heardWeight);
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
    for (int index = 0; index < std::ssize(passages);) {
        const Recording& recording = audio.recordings.at(passages[index].recordingId);
        IndexFile file(recording, model);
        const ClassSpans spans = classSpansOf(recording);
        const std::int64_t step =
            std::max(1LL, std::llround(passageSeconds(recording, model) * file.frameRate() / momentsPerPassage));
        for (; index < std::ssize(passages) && passages[index].recordingId == recording.id; ++index)
            addMoments(moments, index, passages[index].span, recording, file, step, spans);
    }
    return moments;
}

Sounds soundsAmong(const std::vector<Moment>& moments, std::size_t most, std::uint64_t seed)
{
    if (moments.empty())
        return {};
    FrameMatrix<float> strengths(std::ssize(moments), 1);
    std::ranges::transform(moments, strengths.values.begin(), &Moment::strength);
    const float background = columnQuantiles(strengths, backgroundShare).front();

    // Priority sampling: heavy moments are the likeliest to be kept, and each stands for those like it that are not.
    Random random(seed, 1);
    std::vector<std::pair<double, int>> priorities;
    for (int row = 0; row < std::ssize(moments); ++row) {
        if (moments[row].strength > 0)
            priorities.emplace_back(weightOf(moments[row], background) / random.between(1e-9, 1), row);
    }
    std::ranges::sort(priorities, std::greater());
    const auto lowestWeight = static_cast<float>(priorities.size() > most ? priorities[most].first : 0);
    priorities.resize(std::min(priorities.size(), most));
    Sounds sounds;
    for (const auto& [priority, row] : priorities) {
        sounds.rows.push_back(row);
        sounds.weights.push_back(std::max(lowestWeight, weightOf(moments[row], background)));
    }
    return sounds;
}

} // namespace earmark
