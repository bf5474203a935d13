#include "probing/frame_sample.h"

#include "scoring/resampling.h"
#include "synthesis/random.h"
#include "workflows/frame_targets.h"

#include <numeric>

namespace earmark {
namespace {

/// The frames that one class can be drawn from, by recording.
using Pool = std::vector<FrameSpans>;

std::int64_t sizeOf(const Pool& pool)
{
    return std::transform_reduce(pool.begin(), pool.end(), std::int64_t{0}, std::plus(),
                                 std::mem_fn(&FrameSpans::length));
}

std::vector<int> smallestFirst(const std::vector<Pool>& pools)
{
    std::vector<std::int64_t> sizes(pools.size());
    std::ranges::transform(pools, sizes.begin(), sizeOf);
    std::vector<int> order(pools.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return sizes[index]; });
    return order;
}

/// By class, with the background last.
std::vector<Pool> labelledFrames(const SplitReference& reference, int frameRate)
{
    std::vector<Pool> pools(reference.classIds.size() + 1, Pool(reference.recordings.size()));
    for (std::size_t index = 0; index < reference.recordings.size(); ++index) {
        const ReferenceRecording& one = reference.recordings[index];
        if (!one.isTimed)
            continue;
        const FrameTargets targets(one.recording, one.labels, reference.classIds, one.scope, frameRate);
        FrameSpans& background = pools.back()[index] = targets.scope();
        for (int soundClass = 0; soundClass < std::ssize(reference.classIds); ++soundClass) {
            pools[soundClass][index] = targets.present(soundClass);
            background = background.intersected(targets.absent(soundClass));
        }
    }
    return pools;
}

void dropSharedFrames(std::vector<Pool>& pools)
{
    for (std::size_t recording = 0; recording < pools.front().size(); ++recording) {
        FrameSpans seen;
        FrameSpans shared;
        for (const Pool& pool : pools) {
            shared = shared.united(pool[recording].intersected(seen));
            seen = seen.united(pool[recording]);
        }
        for (Pool& pool : pools)
            pool[recording] = pool[recording].without(shared);
    }
}

void leaveSharedFramesToRarest(std::vector<Pool>& pools)
{
    Pool taken(pools.front().size());
    for (const int soundClass : smallestFirst(pools)) {
        for (std::size_t recording = 0; recording < pools[soundClass].size(); ++recording) {
            FrameSpans& frames = pools[soundClass][recording];
            frames = frames.without(taken[recording]);
            taken[recording] = taken[recording].united(frames);
        }
    }
}

void draw(const Pool& pool, std::int64_t count, int label, Random random, std::vector<SampledFrame>& frames)
{
    const std::int64_t size = sizeOf(pool);
    std::vector<std::int64_t> ranks(count);
    for (std::int64_t stretch = 0; stretch < count; ++stretch)
        ranks[stretch] = random.whole(stretch * size / count, (stretch + 1) * size / count - 1);

    auto rank = ranks.begin();
    std::int64_t passed = 0;
    for (int recording = 0; recording < std::ssize(pool); ++recording) {
        for (const FrameSpan& span : pool[recording]) {
            for (; rank != ranks.end() && *rank < passed + span.length(); ++rank)
                frames.push_back({recording, span.start + *rank - passed, label});
            passed += span.length();
        }
    }
}

std::vector<SampledClass> classesOf(const SplitReference& reference, const SampleSettings& settings)
{
    std::vector<SampledClass> classes;
    for (int index = 0; index < std::ssize(reference.classIds); ++index) {
        const Id id = reference.classIds[index];
        classes.push_back({id, reference.classNames[index],
                           settings.classIds.empty() || std::ranges::count(settings.classIds, id) > 0});
    }
    classes.push_back({0, QObject::tr("No event"), settings.hasBackground});
    return classes;
}

} // namespace

std::vector<int> FrameSample::countsByClass() const
{
    std::vector<int> counts(classes.size());
    for (const SampledFrame& one : frames)
        ++counts[one.label];
    return counts;
}

FrameSample sampleFrames(const SplitReference& reference, int frameRate, const SampleSettings& settings)
{
    FrameSample sample{
        .classes = classesOf(reference, settings), .frameRate = frameRate, .overlaps = settings.overlaps};
    std::vector<Recording> recordings(reference.recordings.size());
    std::ranges::transform(reference.recordings, recordings.begin(), &ReferenceRecording::recording);
    const RecordingGroups groups(recordings);
    for (int index = 0; index < std::ssize(recordings); ++index)
        sample.recordings.push_back({recordings[index].id, recordings[index].name, groups.groupOf(index)});

    std::vector<Pool> pools = labelledFrames(reference, frameRate);
    if (settings.overlaps == OverlapRule::Skip)
        dropSharedFrames(pools);
    for (std::size_t index = 0; index < pools.size(); ++index) {
        if (!sample.classes[index].isChosen)
            pools[index] = Pool(sample.recordings.size());
    }
    if (settings.overlaps == OverlapRule::Rarest)
        leaveSharedFramesToRarest(pools);

    auto classesLeft = std::ssize(pools);
    for (const int label : smallestFirst(pools)) {
        const auto share = (settings.points - std::ssize(sample.frames)) / classesLeft--;
        draw(pools[label], std::min<std::int64_t>(share, sizeOf(pools[label])), label,
             Random(settings.seed, sample.classes[label].id), sample.frames);
    }
    std::ranges::sort(sample.frames);
    return sample;
}

QStringList overlapRuleNames()
{
    return {"skip", "rarest"};
}

QString describeSample(const FrameSample& sample)
{
    const auto counts = sample.countsByClass();
    QStringList empty;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (sample.classes[index].isChosen && counts[index] == 0)
            empty.append(sample.classes[index].name);
    }
    QStringList sentences{
        QObject::tr("%1 frames, in equal shares as far as each class has enough.").arg(sample.frames.size()),
        sample.overlaps == OverlapRule::Skip ? QObject::tr("Frames with several classes are left out.")
                                             : QObject::tr("A frame with several classes counts for the rarest.")};
    if (!empty.isEmpty())
        sentences.append(
            QObject::tr("These have no event in this split, or none with a frame to draw: %1.").arg(empty.join(", ")));
    return sentences.join(' ');
}

} // namespace earmark
