#include "runs/validation.h"

#include "metrics/tagging_metrics.h"
#include "model/tagger.h"
#include "workflows/evaluation.h"
#include "workflows/scoring_pipeline.h"

#include <cmath>
#include <ranges>
#include <set>

namespace earmark {
namespace {

/// A smaller gain in F1 is noise, and no reason for a more extreme threshold.
constexpr double leastGain = 0.005;

/// From the middle outwards.
constexpr std::array thresholds = {0.5,  0.45, 0.55, 0.4,  0.6,  0.35, 0.65, 0.3,  0.7,  0.25,
                                   0.75, 0.2,  0.8,  0.15, 0.85, 0.1,  0.9,  0.05, 0.95, 0.02};

/// A class with events in this many clips goes half the way from the shared threshold to its own best one. Going the
/// whole way cost up to 3 points of F1 on validation clips that were held out from the choice.
constexpr double clipsForHalfTheWay = 15;

/// A class goes the whole way if the rest of it gains more than chance could.
constexpr double sureGainOfOneClip = 0.7;

/// Segments hardly tell filters apart, and events do.
constexpr double weightOfEvents = 0.2;

/// What a class with one clip must gain to have boxes of its own. It shrinks as chance does.
constexpr double leastOwnGainOfOneClip = 0.1;

/// An event or a few can make a peak in F1, so each threshold's neighbours have a say.
double smoothedAt(double threshold, const std::map<double, double>& f1ByThreshold)
{
    constexpr double reach = 0.15;
    double sum = 0;
    double weights = 0;
    for (const auto& [other, f1] : f1ByThreshold) {
        const double weight = std::max(0.0, reach - std::abs(other - threshold));
        sum += weight * f1;
        weights += weight;
    }
    return sum / weights;
}

PostProcessing sharing(double threshold, PostProcessing settings)
{
    std::ranges::fill(settings.thresholds, threshold);
    return settings;
}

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

std::vector<FileComparison> Validation::comparisonsWith(const PostProcessing& settings) const
{
    auto files = m_references;
    for (std::size_t index = 0; index < files.size(); ++index) {
        for (const FoundEvent& event : findEvents(m_levels[index], settings))
            files[index][event.classIndex].estimate.push_back(secondsOf(event.frames, m_frameRate, INFINITY));
    }
    return files;
}

DetectionScores Validation::segmentsWith(const PostProcessing& settings) const
{
    return segmentScores(comparisonsWith(settings), m_classCount, validationSegmentSeconds);
}

/// Of each class, and then of all.
std::vector<double> Validation::meritsOf(const PostProcessing& settings) const
{
    const auto files = comparisonsWith(settings);
    const DetectionScores segments = segmentScores(files, m_classCount, validationSegmentSeconds);
    const DetectionScores events = eventScores(files, m_classCount);
    const auto merit = [](const DetectionCounts& first, const DetectionCounts& second) {
        return first.f1() + weightOfEvents * second.f1();
    };
    std::vector<double> merits(m_classCount + 1, merit(segments.total, events.total));
    std::ranges::transform(segments.byClass, events.byClass, merits.begin(), merit);
    return merits;
}

/// The events of one clip are much alike, so they count as one. A long clip counts as several.
int Validation::clipsWithEvents(int classIndex) const
{
    constexpr double clipSeconds = 10;
    std::set<std::pair<const FileComparison*, int>> clips;
    for (const FileComparison& file : m_references) {
        for (const SecondSpan& event : file[classIndex].reference)
            clips.emplace(&file, static_cast<int>(event.start / clipSeconds));
    }
    return static_cast<int>(clips.size());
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
        const double f1 = taggingF1With({settings.thresholds, settings.medianFrames, rule, settings.boxFrames});
        if (f1 > *choice.taggingF1 + leastGain)
            std::tie(choice.taggingF1, settings.tagThreshold) = std::pair(f1, rule);
    }
}

Validation::Choice Validation::bestSharedThreshold(PostProcessing filter, bool mayTagByMean) const
{
    std::map<double, double> f1s;
    for (const double threshold : thresholds) {
        const PostProcessing settings = sharing(threshold, filter);
        f1s[threshold] = m_counts.canJudgeFrames() ? segmentsWith(settings).total.f1() : taggingF1With(settings);
    }
    // Scores that have hardly left the floor are good at one threshold only, which smoothing must not lose.
    const double peak = std::ranges::max(f1s | std::views::values);
    double best = -1;
    double chosen = thresholds.front();
    for (const double threshold : thresholds) {
        if (const double f1 = smoothedAt(threshold, f1s); f1 > best + leastGain / 5 && f1s[threshold] >= 0.9 * peak)
            std::tie(best, chosen) = std::pair(f1, threshold);
    }
    Choice choice{sharing(chosen, std::move(filter))};
    if (m_counts.canJudgeFrames())
        choice.segmentF1 = f1s[chosen];
    chooseTagRule(choice, mayTagByMean);
    return choice;
}

void Validation::chooseOwnBoxes(PostProcessing& settings, const std::vector<PostProcessing>& filters) const
{
    auto best = meritsOf(settings);
    for (int index = 0; index < m_classCount; ++index)
        best[index] += leastOwnGainOfOneClip / std::sqrt(clipsWithEvents(index));
    for (const PostProcessing& filter : filters) {
        if (filter.boxFrames.empty())
            continue;
        const auto merits = meritsOf(sharing(settings.thresholds.front(), filter));
        for (int index = 0; index < m_classCount; ++index) {
            if (merits[index] > best[index])
                std::tie(best[index], settings.boxFrames[index]) = std::pair(merits[index], filter.boxFrames[index]);
        }
    }
}

void Validation::chooseOwnThresholds(Choice& choice) const
{
    PostProcessing& settings = choice.postProcessing;
    std::vector<double> own = settings.thresholds;
    DetectionScores current = segmentsWith(settings);
    for (const double threshold : thresholds) {
        const auto trial = segmentsWith(sharing(threshold, settings));
        for (int index = 0; index < m_classCount; ++index) {
            const auto total = replaced(current.total, current.byClass[index], trial.byClass[index]);
            // The class must gain too, or a hard class would be switched off for the sake of the total.
            if (total.f1() > current.total.f1() &&
                trial.byClass[index].f1() > current.byClass[index].f1() + leastGain) {
                current.total = total;
                current.byClass[index] = trial.byClass[index];
                own[index] = threshold;
            }
        }
    }
    for (int index = 0; index < m_classCount; ++index) {
        const double clips = clipsWithEvents(index);
        const double threshold =
            std::lerp(settings.thresholds[index], own[index], clips / (clips + clipsForHalfTheWay));
        settings.thresholds[index] = std::round(threshold * 100) / 100;
    }
    const DetectionScores cautious = segmentsWith(settings);
    for (int index = 0; index < m_classCount; ++index) {
        if (current.byClass[index].f1() - cautious.byClass[index].f1() >
            sureGainOfOneClip / std::sqrt(clipsWithEvents(index)))
            settings.thresholds[index] = own[index];
    }
    choice.segmentF1 = segmentsWith(settings).total.f1();
}

Validation::Choice Validation::bestChoice(const std::vector<PostProcessing>& filters, bool mayTagByMean) const
{
    Choice best;
    double bestMerit = -1;
    for (const PostProcessing& filter : filters) {
        Choice choice = bestSharedThreshold(filter, mayTagByMean);
        const double merit =
            m_counts.canJudgeFrames() ? meritsOf(choice.postProcessing).back() : choice.taggingF1.value_or(0);
        if (merit > bestMerit)
            std::tie(bestMerit, best) = std::pair(merit, std::move(choice));
    }
    if (m_counts.canJudgeFrames()) {
        if (!best.postProcessing.boxFrames.empty())
            chooseOwnBoxes(best.postProcessing, filters);
        chooseOwnThresholds(best);
        chooseTagRule(best, mayTagByMean);
    }
    return best;
}

} // namespace earmark
