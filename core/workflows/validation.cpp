#include "workflows/validation.h"

#include "workflows/scoring_pipeline.h"

#include <cmath>

namespace earmark {
namespace {

/// A smaller gain in F1 is noise, and no reason for a more extreme threshold.
constexpr double leastGain = 0.005;

/// From the middle outwards.
constexpr std::array thresholds = {0.5,  0.45, 0.55, 0.4,  0.6,  0.35, 0.65, 0.3,  0.7,  0.25,
                                   0.75, 0.2,  0.8,  0.15, 0.85, 0.1,  0.9,  0.05, 0.95, 0.02};
constexpr std::array medianLengths = {5, 3, 9, 1, 15};
constexpr std::size_t fewestEventsForOwnThreshold = 10;

template <typename Condition>
std::vector<SecondSpan> runsWhere(const FrameMatrix<Target>& targets, int column, int frameRate, Condition holds)
{
    std::vector<SecondSpan> runs;
    for (std::int64_t frame = 0; frame < targets.frames(); ++frame) {
        const auto start = frame;
        while (frame < targets.frames() && holds(targets.at(frame, column)))
            ++frame;
        if (frame > start)
            runs.push_back(secondsOf({start, frame}, frameRate, INFINITY));
    }
    return runs;
}

FileComparison referenceOf(const FrameMatrix<Target>& targets, int frameRate)
{
    FileComparison file;
    for (int column = 0; column < targets.width; ++column) {
        file.push_back(
            {column,
             runsWhere(targets, column, frameRate, [](Target t) { return t == Target::Present; }),
             {},
             SecondSpans(runsWhere(targets, column, frameRate, [](Target t) { return t != Target::Unknown; }))});
    }
    return file;
}

DetectionCounts replaced(DetectionCounts total, const DetectionCounts& before, const DetectionCounts& after)
{
    total.estimated += after.estimated - before.estimated;
    total.correct += after.correct - before.correct;
    return total;
}

} // namespace

Validation::Validation(const std::vector<Clip>& clips, const Scorer& scorer, const Architecture& architecture)
    : m_frameRate(architecture.frameRate),
      m_classCount(clips.front().targets.width),
      m_levels(clips.size(), {0, m_classCount})
{
    std::int64_t known = 0;
    ScoringPipeline pipeline(scorer, architecture);
    for (std::size_t index = 0; index < clips.size(); ++index) {
        m_references.push_back(referenceOf(clips[index].targets, m_frameRate));
        StoredFeatures source(clips[index].features);
        pipeline.add(source, [&, index](const FrameMatrix<float>& scores, bool /*isLast*/) {
            const auto targets = clips[index].targets.rows(m_levels[index].frames(), scores.frames());
            for (std::size_t cell = 0; cell < targets.size(); ++cell) {
                if (targets[cell] == Target::Unknown)
                    continue;
                const float score = scores.values[cell];
                m_loss -= std::log(std::max(1e-7F, targets[cell] == Target::Present ? score : 1 - score));
                ++known;
            }
            m_levels[index].append(toLevels(scores).values);
        });
    }
    pipeline.finish();
    m_loss /= static_cast<double>(known);
}

DetectionScores Validation::scoresWith(const PostProcessing& settings) const
{
    auto files = m_references;
    for (std::size_t index = 0; index < files.size(); ++index) {
        for (const FoundEvent& event : findEvents(m_levels[index], settings))
            files[index][event.classIndex].estimate.push_back(secondsOf(event.frames, m_frameRate, INFINITY));
    }
    return segmentScores(files, m_classCount, validationSegmentSeconds);
}

Validation::Choice Validation::bestSharedThreshold(int medianFrames) const
{
    Choice best{.f1 = -1};
    for (const double threshold : thresholds) {
        const PostProcessing settings{std::vector(m_classCount, threshold), medianFrames};
        if (const double f1 = scoresWith(settings).total.f1(); f1 > best.f1 + leastGain)
            best = {settings, f1};
    }
    return best;
}

Validation::Choice Validation::bestChoice() const
{
    Choice best{.f1 = -1};
    for (const int medianFrames : medianLengths) {
        if (const Choice choice = bestSharedThreshold(medianFrames); choice.f1 > best.f1)
            best = choice;
    }

    std::vector<std::size_t> events(m_classCount);
    for (const FileComparison& file : m_references) {
        for (const ClassComparison& one : file)
            events[one.classIndex] += one.reference.size();
    }
    DetectionScores current = scoresWith(best.postProcessing);
    for (const double threshold : thresholds) {
        const auto trial = scoresWith({std::vector(m_classCount, threshold), best.postProcessing.medianFrames});
        for (int index = 0; index < m_classCount; ++index) {
            const auto total = replaced(current.total, current.byClass[index], trial.byClass[index]);
            // The class must gain too, or a hard class would be switched off for the sake of the total.
            if (events[index] >= fewestEventsForOwnThreshold && total.f1() > current.total.f1() &&
                trial.byClass[index].f1() > current.byClass[index].f1() + leastGain) {
                current.total = total;
                current.byClass[index] = trial.byClass[index];
                best.postProcessing.thresholds[index] = threshold;
            }
        }
    }
    best.f1 = current.total.f1();
    return best;
}

} // namespace earmark
