#include "teaching/review_queue.h"

#include "embedding/point_block.h"
#include "embedding/workers.h"
#include "teaching/coverage.h"
#include "teaching/index_file.h"
#include "teaching/moments.h"
#include "teaching/passages.h"
#include "workflows/prediction_cache.h"

#include <cmath>

namespace earmark {
namespace {

constexpr int mostPassages = 4000;
constexpr std::size_t mostPairs = 8'000'000; // Of a passage and a sound, which bounds time and memory
constexpr float kernelWidth = 0.3F;          // As a squared distance between directions
constexpr float disagreementWeight = 0.5F;
constexpr double overheadShare = 0.1; // Of a full passage: what it costs a person to turn to another

/// The indexed audio that training may use.
struct Pool {
    std::vector<Passage> open;
    std::vector<float> costs; ///< Of the open passages
    std::vector<Passage> checked;
    IndexedAudio audio;
};

void addOpenPassages(Pool& pool, const Recording& recording, const SampleSpans& scope, const SampleSpans& unchecked,
                     double seconds)
{
    // Small checked islands, such as accepted proposals, do not cut a passage up.
    std::vector<SampleSpan> done = scope.without(unchecked).spans();
    std::erase_if(done, [&](SampleSpan span) { return recording.seconds(span.length()) < seconds / 4; });
    for (const Passage& passage : passagesIn(recording, scope.without(SampleSpans(done)), seconds)) {
        if (recording.seconds(unchecked.within(passage.span).length()) < std::min(seconds, recording.duration()) / 10)
            continue;
        pool.open.push_back(passage);
        pool.costs.push_back(static_cast<float>(recording.seconds(passage.span.length()) + overheadShare * seconds));
    }
}

template <typename Item>
void keepSample(std::vector<Item>& items, std::uint64_t seed)
{
    std::vector<int> rows = randomRows(static_cast<int>(items.size()), mostPassages, seed);
    std::ranges::sort(rows);
    std::vector<Item> sample(rows.size());
    std::ranges::transform(rows, sample.begin(), [&](int row) { return items[row]; });
    items = std::move(sample);
}

Pool poolOf(const Project& project, const std::optional<ModelInfo>& model, const QueueSettings& settings)
{
    const std::vector<Recording> recordings = project.recordings();
    const std::vector<SampleSpans> scopes = timeOutside(recordings, {Split::Validation, Split::Test});
    const std::vector<SoundClass> classes = project.classes();
    std::map<Id, SampleSpans> skipped = timeBy(settings.skipped, &Passage::recordingId);
    Pool pool{.audio = {model}};
    for (std::size_t index = 0; index < recordings.size(); ++index) {
        const Recording& recording = recordings[index];
        const SampleSpans& scope = scopes[index];
        const int width = scope.isEmpty() ? 0 : IndexFile(recording, model).width();
        if (width == 0 || (model && !hasCachedScores(*model, recording)))
            continue;
        pool.audio.recordings[recording.id] = recording;
        pool.audio.width = std::max(pool.audio.width, width);
        RecordingLabels labels = project.labels(recording.id);
        const double seconds = passageSeconds(recording, model);
        std::ranges::move(passagesIn(recording, labels.knownForAnyClass().intersected(scope), seconds),
                          std::back_inserter(pool.checked));
        SampleSpans unchecked = classes.empty() ? scope : SampleSpans();
        for (const SoundClass& soundClass : classes)
            unchecked = unchecked.united(scope.without(labels.checked[soundClass.id]));
        addOpenPassages(pool, recording, scope.without(skipped[recording.id]), unchecked, seconds);
    }
    keepSample(pool.open, settings.seed);
    keepSample(pool.costs, settings.seed);
    keepSample(pool.checked, settings.seed);
    return pool;
}

float coverAt(float squaredDistance)
{
    return std::exp(-squaredDistance / kernelWidth);
}

void measureCover(const PointBlock& sounds, const Moments& open, FrameMatrix<float>& cover)
{
    const std::vector<int> rows = firstRows(std::ssize(open.all));
    const auto rowOf = [&](int passage) {
        return rows.begin() + (std::ranges::lower_bound(open.all, passage, {}, &Moment::passage) - open.all.begin());
    };
    std::ranges::fill(cover.values, std::numeric_limits<float>::infinity());
    Workers().forEach(static_cast<int>(cover.frames()), [&](int passage) {
        const std::span<float> nearest = cover.rows(passage, 1);
        sounds.measure(open.directions, {rowOf(passage), rowOf(passage + 1)},
                       [&](int /*row*/, std::span<const float> distances) {
                           std::ranges::transform(nearest, distances, nearest.begin(),
                                                  [](float one, float other) { return std::min(one, other); });
                       });
        std::ranges::transform(nearest, nearest.begin(), coverAt);
    });
}

/// Counts what is checked as covered. Returns for each sound the classes on which the model disagrees with the labels
/// of the nearest checked moment.
std::vector<std::vector<Id>> compareWithChecked(const PointBlock& block, const Sounds& sounds, const Moments& open,
                                                const Moments& checked, CoverageProblem& problem)
{
    std::vector<std::vector<Id>> disputed(sounds.rows.size());
    if (checked.all.empty())
        return disputed;
    std::vector<float> least(sounds.rows.size(), std::numeric_limits<float>::infinity());
    std::vector<int> nearest(sounds.rows.size());
    block.measure(checked.directions, firstRows(std::ssize(checked.all)),
                  [&](int row, std::span<const float> distances) {
                      for (std::size_t sound = 0; sound < distances.size(); ++sound) {
                          nearest[sound] = distances[sound] < least[sound] ? row : nearest[sound];
                          least[sound] = std::min(least[sound], distances[sound]);
                      }
                  });
    for (std::size_t sound = 0; sound < disputed.size(); ++sound) {
        std::ranges::set_symmetric_difference(open.all[sounds.rows[sound]].classes, checked.all[nearest[sound]].classes,
                                              std::back_inserter(disputed[sound]));
        problem.weights[sound] *= 1 + disagreementWeight * static_cast<float>(disputed[sound].size());
        problem.covered[sound] = coverAt(least[sound]);
    }
    return disputed;
}

QString reasonFor(const std::vector<Id>& heard, const std::vector<Id>& disputed, const std::vector<SoundClass>& classes)
{
    const std::vector<Id>& named = disputed.empty() ? heard : disputed;
    const auto found = std::ranges::find(classes, named.empty() ? 0 : named.front(), &SoundClass::id);
    if (found == classes.end())
        return QObject::tr("Sounds unlike those checked so far");
    return (disputed.empty() ? QObject::tr("Perhaps a new kind of %1") : QObject::tr("The model may be wrong about %1"))
        .arg(found->name);
}

} // namespace

std::vector<Passage> pickPassages(const Project& project, const std::optional<ModelInfo>& model,
                                  const QueueSettings& settings)
{
    const Pool pool = poolOf(project, model, settings);
    const Moments open = momentsOf(pool.open, project, pool.audio, ClassesFrom::Model);
    const Sounds sounds = soundsAmong(
        open.all, mostPairs / std::max({pool.open.size(), pool.checked.size(), std::size_t{1}}), settings.seed);
    CoverageProblem problem{{std::ssize(pool.open), static_cast<int>(sounds.rows.size())},
                            pool.costs,
                            sounds.weights,
                            std::vector<float>(sounds.rows.size())};
    std::vector<std::vector<Id>> disputed;
    if (!sounds.rows.empty()) {
        const PointBlock block(open.directions, sounds.rows);
        measureCover(block, open, problem.cover);
        const Moments checked = momentsOf(pool.checked, project, pool.audio, ClassesFrom::Labels);
        disputed = compareWithChecked(block, sounds, open, checked, problem);
    }

    const std::vector<SoundClass> classes = project.classes();
    std::vector<Passage> passages;
    for (const auto& [candidate, sound] : pickGreedily(std::move(problem), settings.count)) {
        passages.push_back(pool.open[candidate]);
        passages.back().reason = sound < 0 ? QObject::tr("Not checked yet")
                                           : reasonFor(open.all[sounds.rows[sound]].classes, disputed[sound], classes);
    }
    return passages;
}

} // namespace earmark
