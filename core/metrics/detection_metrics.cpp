#include "metrics/detection_metrics.h"

#include "base/error.h"
#include "metrics/event_matching.h"

#include <QObject>

#include <cmath>

namespace earmark {
namespace {

constexpr double shortestSegmentSeconds = 1e-6;

/// Far below one sample and far above rounding error, so that 0.15 / 0.05 is exactly 3.
constexpr double edgeToleranceSeconds = 1e-8;

double ratio(std::int64_t part, std::int64_t whole)
{
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

/// Paired counts what has a counterpart on the other side, whether of its own class or of another.
DetectionScores summarised(std::vector<DetectionCounts> byClass, std::int64_t paired)
{
    DetectionScores scores{summed(std::move(byClass))};
    scores.substitutions = paired - scores.total.correct;
    scores.deletions = scores.total.reference - paired;
    scores.insertions = scores.total.estimated - paired;
    return scores;
}

bool isKnownAt(const SecondSpans& known, double time)
{
    const auto span = std::ranges::lower_bound(known.spans(), time, {}, &SecondSpan::end);
    return span != known.end() && span->start <= time;
}

bool isHalfKnown(const SecondSpans& known, SecondSpan event)
{
    if (event.isEmpty())
        return isKnownAt(known, event.start);
    return 2 * known.within(event).length() + edgeToleranceSeconds >= event.length();
}

std::vector<SecondSpan> clipped(const std::vector<SecondSpan>& events, const SecondSpans& known)
{
    std::vector<SecondSpan> pieces;
    pieces.reserve(events.size());
    for (const SecondSpan& event : events) {
        if (event.isEmpty() && isKnownAt(known, event.start))
            pieces.push_back(event);
        for (const SecondSpan& piece : known.within(event))
            pieces.push_back(piece);
    }
    return pieces;
}

FrameSpans filledSegments(const std::vector<SecondSpan>& events, double segmentSeconds)
{
    std::vector<FrameSpan> runs;
    runs.reserve(events.size());
    for (const SecondSpan& event : events) {
        runs.push_back({static_cast<std::int64_t>(std::floor((event.start + edgeToleranceSeconds) / segmentSeconds)),
                        static_cast<std::int64_t>(std::ceil((event.end - edgeToleranceSeconds) / segmentSeconds))});
    }
    return FrameSpans(std::move(runs));
}

/// A segment at which the number of active classes changes on one side.
struct Edge {
    std::int64_t segment;
    int referenceStep;
    int estimateStep;
};

std::vector<Edge> edgesOf(const FrameSpans& runs, int referenceStep, int estimateStep)
{
    std::vector<Edge> edges;
    edges.reserve(2 * runs.spans().size());
    for (const FrameSpan& run : runs) {
        edges.push_back({run.start, referenceStep, estimateStep});
        edges.push_back({run.end, -referenceStep, -estimateStep});
    }
    return edges;
}

/// The sum over segments of min(Nref, Nsys), from sorted edges. For a single class, that is its correct segments.
std::int64_t pairedSegments(std::span<const Edge> edges)
{
    std::int64_t paired = 0;
    std::int64_t previous = 0;
    int references = 0;
    int estimates = 0;
    for (const Edge& edge : edges) {
        paired += (edge.segment - previous) * std::min(references, estimates);
        previous = edge.segment;
        references += edge.referenceStep;
        estimates += edge.estimateStep;
    }
    return paired;
}

} // namespace

double DetectionCounts::precision() const
{
    return ratio(correct, estimated);
}

double DetectionCounts::recall() const
{
    return ratio(correct, reference);
}

double DetectionCounts::f1() const
{
    return ratio(2 * correct, reference + estimated);
}

std::optional<double> DetectionScores::errorRate() const
{
    if (total.reference == 0)
        return std::nullopt;
    return ratio(substitutions + deletions + insertions, total.reference);
}

ClassCounts summed(std::vector<DetectionCounts> byClass)
{
    ClassCounts sum{.byClass = std::move(byClass)};
    for (const DetectionCounts& counts : sum.byClass) {
        sum.total.reference += counts.reference;
        sum.total.estimated += counts.estimated;
        sum.total.correct += counts.correct;
    }
    return sum;
}

double ClassCounts::macroF1() const
{
    double sum = 0;
    int classes = 0;
    for (const DetectionCounts& counts : byClass) {
        if (counts.reference > 0) {
            sum += counts.f1();
            ++classes;
        }
    }
    return classes == 0 ? 0 : sum / classes;
}

ActiveSegments activeSegments(const ClassComparison& events, double segmentSeconds)
{
    return {filledSegments(events.reference, segmentSeconds),
            filledSegments(events.known ? clipped(events.estimate, *events.known) : events.estimate, segmentSeconds)};
}

DetectionScores segmentScores(std::span<const FileComparison> files, int classCount, double segmentSeconds)
{
    if (!std::isfinite(segmentSeconds) || segmentSeconds < shortestSegmentSeconds)
        throw Error(QObject::tr("the segment length must be at least a microsecond, not %1 s").arg(segmentSeconds));

    std::vector<DetectionCounts> byClass(classCount);
    std::int64_t paired = 0;
    std::vector<Edge> edges;
    for (const FileComparison& file : files) {
        edges.clear();
        for (const ClassComparison& events : file) {
            const auto [reference, estimate] = activeSegments(events, segmentSeconds);
            const std::size_t firstEdge = edges.size();
            std::ranges::merge(edgesOf(reference, 1, 0), edgesOf(estimate, 0, 1), std::back_inserter(edges), {},
                               &Edge::segment, &Edge::segment);

            DetectionCounts& counts = byClass.at(events.classIndex);
            counts.reference += reference.length();
            counts.estimated += estimate.length();
            counts.correct += pairedSegments(std::span(edges).subspan(firstEdge));
        }
        std::ranges::sort(edges, {}, &Edge::segment);
        paired += pairedSegments(edges);
    }
    return summarised(std::move(byClass), paired);
}

DetectionScores eventScores(std::span<const FileComparison> files, int classCount)
{
    std::vector<DetectionCounts> byClass(classCount);
    std::int64_t paired = 0;
    for (const FileComparison& file : files) {
        std::vector<SecondSpan> missed;
        std::vector<SecondSpan> spurious;
        for (const ClassComparison& events : file) {
            EventMatching matching = matchEvents(events.reference, events.estimate);
            if (events.known)
                std::erase_if(matching.spurious, [&](SecondSpan event) { return !isHalfKnown(*events.known, event); });

            DetectionCounts& counts = byClass.at(events.classIndex);
            counts.reference += std::ssize(events.reference);
            counts.estimated += matching.pairs + std::ssize(matching.spurious);
            counts.correct += matching.pairs;
            paired += matching.pairs;
            missed.insert(missed.end(), matching.missed.begin(), matching.missed.end());
            spurious.insert(spurious.end(), matching.spurious.begin(), matching.spurious.end());
        }
        // Each class is matched to the full, so leftovers that fit in time are of different classes: substitutions.
        paired += matchEvents(std::move(missed), std::move(spurious)).pairs;
    }
    return summarised(std::move(byClass), paired);
}

} // namespace earmark
