#include "scoring/score_sheet.h"

#include "base/ordered_tasks.h"
#include "scoring/confusion.h"

#include <cmath>

namespace earmark {
namespace {

using Resamples = std::vector<std::vector<int>>;

/// What one group adds to a line. Counts add up over recordings, so a resample needs no matching of events.
struct Tally {
    DetectionCounts segments;
    DetectionCounts events;
    std::int64_t segmentErrors = 0;

    void add(const Tally& other, int times)
    {
        for (const auto kind : {&Tally::segments, &Tally::events}) {
            (this->*kind).reference += times * (other.*kind).reference;
            (this->*kind).estimated += times * (other.*kind).estimated;
            (this->*kind).correct += times * (other.*kind).correct;
        }
        segmentErrors += times * other.segmentErrors;
    }

    std::optional<double> perSegment(double count) const
    {
        return segments.reference > 0 ? std::optional(count / static_cast<double>(segments.reference)) : std::nullopt;
    }

    std::optional<double> score(ScoreMeasure measure) const
    {
        if (measure == ScoreMeasure::ErrorRate)
            return perSegment(static_cast<double>(segmentErrors));
        const DetectionCounts& counts = measure == ScoreMeasure::SegmentF1 ? segments : events;
        return counts.reference > 0 ? std::optional(counts.f1()) : std::nullopt;
    }
};

/// By line, and then by group.
std::vector<std::vector<Tally>> tallyGroups(const LabelComparison& comparison, const RecordingGroups& groups,
                                            double segmentSeconds)
{
    const int classCount = comparison.classCount();
    std::vector tallies(classCount + 1, std::vector<Tally>(groups.count()));
    for (int index = 0; index < std::ssize(comparison.files); ++index) {
        const std::span file(&comparison.files[index], 1);
        const DetectionScores segments = segmentScores(file, classCount, segmentSeconds);
        const DetectionScores events = eventScores(file, classCount);
        const int group = groups.groupOf(index);
        for (int line = 0; line < classCount; ++line) {
            const DetectionCounts& own = segments.byClass[line];
            tallies[line][group].add({own, events.byClass[line], own.reference + own.estimated - 2 * own.correct}, 1);
        }
        tallies.back()[group].add(
            {segments.total, events.total, segments.substitutions + segments.deletions + segments.insertions}, 1);
    }
    return tallies;
}

Tally sumOf(const std::vector<Tally>& byGroup, const std::vector<int>& times)
{
    Tally sum;
    for (std::size_t group = 0; group < byGroup.size(); ++group)
        sum.add(byGroup[group], times[group]);
    return sum;
}

/// By line.
std::vector<double> substitutedSegments(const LabelComparison& comparison, double segmentSeconds)
{
    std::vector<double> segments(comparison.classCount() + 1);
    for (const auto& [key, cell] : confusionOf(comparison, segmentSeconds)) {
        if (key.first != key.second && key.first != noClass && key.second != noClass) {
            segments[key.first] += cell.segments;
            segments.back() += cell.segments;
        }
    }
    return segments;
}

ScoreLine lineOf(const std::vector<Tally>& byGroup, double substituted, const Resamples& resamples)
{
    constexpr std::array measures = {ScoreMeasure::SegmentF1, ScoreMeasure::EventF1, ScoreMeasure::ErrorRate};
    const Tally whole = sumOf(byGroup, std::vector(byGroup.size(), 1));
    ScoreLine line{.events = whole.events.reference};
    line.hasIntervals = !resamples.empty() && std::ranges::count_if(byGroup, [](const Tally& tally) {
                                                  return tally.events.reference > 0;
                                              }) >= fewestGroupsWithClass;
    for (const ScoreMeasure measure : measures)
        line.scores[measure].value = whole.score(measure);
    for (const std::vector<int>& times : resamples) {
        const Tally drawn = sumOf(byGroup, times);
        for (const ScoreMeasure measure : measures)
            line.scores[measure].resamples.push_back(drawn.score(measure).value_or(NAN));
    }

    const std::int64_t missed = whole.segments.reference - whole.segments.correct;
    line.substitutions = whole.perSegment(substituted);
    line.deletions = whole.perSegment(std::max(0.0, static_cast<double>(missed) - substituted));
    line.insertions = whole.perSegment(static_cast<double>(whole.segmentErrors - missed));
    return line;
}

std::pair<ResampledScore, ResampledScore> areasOf(const RankedScores& ranked, const Resamples& resamples)
{
    const CurveAreas whole = ranked.areas();
    ResampledScore auc{whole.auc};
    ResampledScore precision{whole.averagePrecision};
    for (const CurveAreas& drawn : whole.auc ? ranked.areasOfEach(resamples) : std::vector<CurveAreas>()) {
        auc.resamples.push_back(drawn.auc.value_or(NAN));
        precision.resamples.push_back(drawn.averagePrecision.value_or(NAN));
    }
    return {auc, precision};
}

} // namespace

ScoreSheet scoreEvents(const LabelComparison& comparison, const ScoreSettings& settings, Reporter& reporter)
{
    const RecordingGroups groups(comparison.recordings);
    const Resamples resamples = drawResamples(groups.count(), settings.resampling);
    const auto tallies = tallyGroups(comparison, groups, settings.segmentSeconds);
    const auto substituted = substitutedSegments(comparison, settings.segmentSeconds);

    ScoreSheet sheet{settings, groups.count()};
    for (int index = 0; index < std::ssize(tallies); ++index) {
        reporter.progress(QObject::tr("Scoring events"), index / static_cast<double>(tallies.size()));
        ScoreLine& line = sheet.lines.emplace_back(lineOf(tallies[index], substituted[index], resamples));
        line.name = comparison.classNames.value(index, QObject::tr("All classes"));
        line.remark = comparison.remarks.value(index);
    }
    return sheet;
}

ScoreSheet scoreModel(const ScoredSplit& split, const ScoreSettings& settings, Reporter& reporter)
{
    ScoreSheet sheet = scoreEvents(split.comparison(), settings, reporter);
    const Resamples resamples = drawResamples(sheet.groups, settings.resampling);
    const int classCount = split.comparison().classCount();
    const QString stage = resamples.empty() ? QObject::tr("Ranking frames") : QObject::tr("Resampling recordings");
    std::map<ScoreMeasure, std::vector<ResampledScore>> byClass;
    OrderedTasks tasks;
    for (int index = 0; index < classCount; ++index) {
        tasks.submit([&, index] {
            return [&, index, areas = areasOf(split.rank(index), resamples)] {
                byClass[ScoreMeasure::Auc].push_back(areas.first);
                byClass[ScoreMeasure::AveragePrecision].push_back(areas.second);
                reporter.progress(stage, (index + 1.0) / classCount);
            };
        });
    }
    tasks.finish();

    for (const auto& [measure, scores] : byClass) {
        for (int index = 0; index < classCount; ++index)
            sheet.lines[index].scores[measure] = scores[index];
        sheet.lines.back().scores[measure] = meanOf(scores);
    }
    for (int index = 0; index < classCount; ++index)
        sheet.lines[index].threshold = split.threshold(index);
    return sheet;
}

} // namespace earmark
