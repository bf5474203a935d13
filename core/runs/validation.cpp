#include "runs/validation.h"

#include "metrics/tagging_metrics.h"
#include "model/tagger.h"
#include "workflows/evaluation.h"
#include "workflows/scoring_pipeline.h"

#include <cmath>

namespace earmark {
namespace {

/// A smaller gain in F1 is noise, and no reason for a more extreme threshold.
constexpr double leastGain = 0.005;

/// From the middle outwards.
constexpr std::array thresholds = {0.5,  0.45, 0.55, 0.4,  0.6,  0.35, 0.65, 0.3,  0.7,  0.25,
                                   0.75, 0.2,  0.8,  0.15, 0.85, 0.1,  0.9,  0.05, 0.95, 0.02};
constexpr std::size_t fewestEventsForOwnThreshold = 10;

double crossEntropy(double score, Target target, double leastScore)
{
    return target == Target::Unknown ? 0
                                     : -std::log(std::max(leastScore, target == Target::Present ? score : 1 - score));
}

FileComparison referenceOf(const Clip& clip, int frameRate)
{
    const auto inSeconds = [&](const FrameSpans& spans) {
        std::vector<SecondSpan> seconds;
        for (const FrameSpan& span : spans)
            seconds.push_back(secondsOf(span, frameRate, INFINITY));
        return seconds;
    };
    FileComparison file;
    for (const ClassLabels& labels : clip.classes)
        file.push_back({static_cast<int>(file.size()),
                        inSeconds(labels.present),
                        {},
                        SecondSpans(inSeconds(labels.present.united(labels.absent)))});
    return file;
}

DetectionCounts replaced(DetectionCounts total, const DetectionCounts& before, const DetectionCounts& after)
{
    total.estimated += after.estimated - before.estimated;
    total.correct += after.correct - before.correct;
    return total;
}

} // namespace

Validation::Validation(const std::vector<Clip>& clips, const FeatureStore& store, const Scorer& scorer)
    : m_clips(clips),
      m_counts(countLabels(clips)),
      m_frameRate(store.architecture().frameRate),
      m_classCount(static_cast<int>(clips.front().classes.size())),
      m_levels(clips.size(), {0, m_classCount})
{
    ScoringPipeline pipeline(scorer, store.architecture());
    for (std::size_t index = 0; index < clips.size(); ++index) {
        m_references.push_back(referenceOf(clips[index], m_frameRate));
        StoredFeatures source(store, clips[index]);
        pipeline.add(source, [&, index](const FrameMatrix<float>& scores, bool /*isLast*/) {
            const auto first = m_levels[index].frames();
            std::vector targets(scores.values.size(), Target::Unknown);
            clips[index].writeTargets({first, first + scores.frames()}, targets);
            for (std::size_t cell = 0; cell < targets.size(); ++cell)
                m_frameLoss += crossEntropy(scores.values[cell], targets[cell], 1e-7);
            m_levels[index].append(toLevels(scores).values);
        });
    }
    pipeline.finish();
    m_frameLoss /= static_cast<double>(std::max<std::int64_t>(1, m_counts.presentFrames + m_counts.absentFrames));
    for (const auto& levels : m_levels) {
        Tagger tagger(m_classCount, m_frameRate);
        tagger.add(levels);
        m_tagScores.push_back(tagger.scores());
    }
}

double Validation::tagLoss() const
{
    double sum = 0;
    for (std::size_t clip = 0; clip < m_clips.size(); ++clip) {
        for (int index = 0; index < m_classCount; ++index)
            sum += crossEntropy(m_tagScores[clip][index], m_clips[clip].classes[index].tag, 0.5 / highestScoreLevel);
    }
    return sum / static_cast<double>(m_counts.presentTags + m_counts.absentTags);
}

DetectionScores Validation::segmentsWith(const PostProcessing& settings) const
{
    auto files = m_references;
    for (std::size_t index = 0; index < files.size(); ++index) {
        for (const FoundEvent& event : findEvents(m_levels[index], settings))
            files[index][event.classIndex].estimate.push_back(secondsOf(event.frames, m_frameRate, INFINITY));
    }
    return segmentScores(files, m_classCount, validationSegmentSeconds);
}

double Validation::taggingF1With(const PostProcessing& settings) const
{
    std::vector<ClipTags> clips(m_clips.size());
    for (std::size_t clip = 0; clip < clips.size(); ++clip) {
        const auto events = settings.tagThreshold ? std::vector<FoundEvent>() : findEvents(m_levels[clip], settings);
        const auto estimates = chooseTags(m_tagScores[clip], events, settings);
        for (int index = 0; index < m_classCount; ++index) {
            if (const Target tag = m_clips[clip].classes[index].tag; tag != Target::Unknown)
                clips[clip].push_back({index, tag == Target::Present, estimates[index]});
        }
    }
    return taggingScores(clips, m_classCount).total.f1();
}

void Validation::chooseTagRule(Choice& choice, bool mayTagByMean) const
{
    PostProcessing& settings = choice.postProcessing;
    if (!m_counts.canJudgeTags())
        return;
    // The paper's rule comes first, and the classes of the events last.
    std::vector<std::optional<double>> rules(thresholds.begin(), mayTagByMean ? thresholds.end() : thresholds.begin());
    rules.emplace_back();
    choice.taggingF1 = -1;
    for (const auto& rule : rules) {
        const double f1 = taggingF1With({settings.thresholds, settings.medianFrames, rule});
        if (f1 > *choice.taggingF1 + leastGain)
            std::tie(choice.taggingF1, settings.tagThreshold) = std::pair(f1, rule);
    }
}

Validation::Choice Validation::bestSharedThreshold(int medianFrames, bool mayTagByMean) const
{
    Choice choice;
    double best = -1;
    for (const double threshold : thresholds) {
        const PostProcessing settings{std::vector(m_classCount, threshold), medianFrames};
        const double f1 = m_counts.canJudgeFrames() ? segmentsWith(settings).total.f1() : taggingF1With(settings);
        if (f1 > best + leastGain)
            std::tie(best, choice.postProcessing) = std::pair(f1, settings);
    }
    if (m_counts.canJudgeFrames())
        choice.segmentF1 = best;
    chooseTagRule(choice, mayTagByMean);
    return choice;
}

void Validation::chooseOwnThresholds(Choice& choice) const
{
    std::vector<std::size_t> events(m_classCount);
    for (const FileComparison& file : m_references) {
        for (const ClassComparison& one : file)
            events[one.classIndex] += one.reference.size();
    }
    DetectionScores current = segmentsWith(choice.postProcessing);
    for (const double threshold : thresholds) {
        const auto trial = segmentsWith({std::vector(m_classCount, threshold), choice.postProcessing.medianFrames});
        for (int index = 0; index < m_classCount; ++index) {
            const auto total = replaced(current.total, current.byClass[index], trial.byClass[index]);
            // The class must gain too, or a hard class would be switched off for the sake of the total.
            if (events[index] >= fewestEventsForOwnThreshold && total.f1() > current.total.f1() &&
                trial.byClass[index].f1() > current.byClass[index].f1() + leastGain) {
                current.total = total;
                current.byClass[index] = trial.byClass[index];
                choice.postProcessing.thresholds[index] = threshold;
            }
        }
    }
    choice.segmentF1 = current.total.f1();
}

Validation::Choice Validation::bestChoice(const std::vector<int>& medianLengths, bool mayTagByMean) const
{
    std::vector<Choice> choices;
    choices.reserve(medianLengths.size());
    for (const int medianFrames : medianLengths)
        choices.push_back(bestSharedThreshold(medianFrames, mayTagByMean));
    Choice best = *std::ranges::max_element(
        choices, {}, [](const Choice& choice) { return std::pair(choice.segmentF1, choice.taggingF1); });
    if (m_counts.canJudgeFrames()) {
        chooseOwnThresholds(best);
        chooseTagRule(best, mayTagByMean);
    }
    return best;
}

} // namespace earmark
