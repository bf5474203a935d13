#include "metrics/detection_metrics.h"
#include "support/test_support.h"

#include <QRandomGenerator>

#include <cmath>

using namespace earmark;
using namespace earmark::test;

namespace {

using Events = std::vector<SecondSpan>;

/// Reference, estimated, correct, substitutions, deletions and insertions.
using Tally = std::vector<std::int64_t>;

Tally tally(const DetectionScores& scores)
{
    return {scores.total.reference, scores.total.estimated, scores.total.correct,
            scores.substitutions,   scores.deletions,       scores.insertions};
}

DetectionScores segmentsOf(const FileComparison& file, double seconds = 1)
{
    return segmentScores({&file, 1}, 3, seconds);
}

DetectionScores eventsOf(const FileComparison& file)
{
    return eventScores({&file, 1}, 3);
}

/// On a grid of sixteenths, so that ties and edges on a segment's border are common and exact.
Events randomEvents(QRandomGenerator& random, int latestStart, int longest)
{
    Events events(random.bounded(8));
    for (SecondSpan& event : events) {
        event.start = random.bounded(latestStart) / 16.0;
        event.end = event.start + (1 + random.bounded(longest)) / 16.0;
    }
    return events;
}

Tally tallyEachSegment(const FileComparison& file, int segmentCount)
{
    Tally sums(6);
    for (int index = 0; index < segmentCount; ++index) {
        const SecondSpan segment{index + 0.0, index + 1.0};
        int references = 0;
        int estimates = 0;
        int correct = 0;
        for (const ClassComparison& events : file) {
            const SecondSpans found(events.estimate);
            const bool isPresent = !SecondSpans(events.reference).within(segment).isEmpty();
            const bool isFound = !(events.known ? found.intersected(*events.known) : found).within(segment).isEmpty();
            references += isPresent;
            estimates += isFound;
            correct += isPresent && isFound;
        }
        const Tally terms{references,
                          estimates,
                          correct,
                          std::min(references, estimates) - correct,
                          std::max(0, references - estimates),
                          std::max(0, estimates - references)};
        std::ranges::transform(sums, terms, sums.begin(), std::plus());
    }
    return sums;
}

int mostPairsByTrial(std::span<const SecondSpan> reference, const Events& estimate, unsigned used = 0)
{
    if (reference.empty())
        return 0;
    const SecondSpan event = reference.front();
    int best = mostPairsByTrial(reference.subspan(1), estimate, used);
    for (std::size_t index = 0; index < estimate.size(); ++index) {
        if ((used >> index & 1) == 0 && std::abs(event.start - estimate[index].start) <= 0.2 &&
            std::abs(event.end - estimate[index].end) <= std::max(0.2, 0.2 * event.length()))
            best = std::max(best, 1 + mostPairsByTrial(reference.subspan(1), estimate, used | 1U << index));
    }
    return best;
}

} // namespace

class ScoresTest : public QObject {
    Q_OBJECT

private slots:
    void segmentsCountEachKindOfError()
    {
        // Segment 0 is right, 1 is a substitution, 2 a deletion, and 5 and 6 are insertions.
        const DetectionScores scores =
            segmentsOf({{0, {{0.5, 2.1}}, {{0, 1}, {0.2, 0.4}}}, {1, {}, {{1, 2}, {5.9, 6.1}}}});
        QCOMPARE(tally(scores), (Tally{3, 4, 1, 1, 1, 2}));
        QCOMPARE(scores.total.precision(), 1.0 / 4);
        QCOMPARE(scores.total.recall(), 1.0 / 3);
        QCOMPARE(scores.total.f1(), 2.0 / 7);
        QCOMPARE(scores.errorRate().value(), 4.0 / 3);
        QCOMPARE(scores.macroF1(), 0.5);
    }

    void aClassThatIsNeverFoundCountsAsZero()
    {
        QCOMPARE(segmentsOf({{0, {{0, 1}}, {{0, 1}}}, {1, {{0, 1}}, {}}}).macroF1(), 0.5);
        const DetectionScores nothing = segmentsOf({});
        QVERIFY(!nothing.errorRate());
        QCOMPARE(nothing.total.f1() + nothing.total.precision() + nothing.total.recall() + nothing.macroF1(), 0.0);
    }

    void roundingErrorFillsNoSegment()
    {
        QCOMPARE(segmentsOf({{0, {{0.15, 0.2}}}}, 0.05).total.reference, 1);
        QCOMPARE(segmentsOf({{0, {{0.2, 0.1 + 0.2}}}}, 0.1).total.reference, 1);
        QCOMPARE(segmentsOf({{0, {{0, 1 + 1 / 384000.0}}}}).total.reference, 2);
        QCOMPARE(segmentsOf({{0, {{0, 1e7}}}}, 0.001).total.reference, 10'000'000'000);
        for (const double seconds : {0.0, -1.0, std::nan("")})
            VERIFY_CONTAINS(errorFrom([&] { segmentsOf({}, seconds); }), "segment length");
    }

    void segmentsAgreeWithCountingEachOne()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 500; ++round) {
            FileComparison file;
            for (int index = 0; index < 3; ++index) {
                file.push_back({index, randomEvents(random, 240, 48), randomEvents(random, 240, 48)});
                if (random.bounded(2) == 1)
                    file.back().known = SecondSpans(randomEvents(random, 240, 48));
            }
            QCOMPARE(tally(segmentsOf(file)), tallyEachSegment(file, 20));
        }
    }

    void eventsCountEachKindOfError()
    {
        // The long event may end 2 s late, the short one only 0.2 s; the one at 30 s is found as another class.
        const FileComparison file{{0, {{0, 10}, {20, 20.5}, {30, 31}}, {{0.1, 11.9}, {20, 20.8}, {40, 41}}},
                                  {1, {}, {{30.1, 31}}}};
        QCOMPARE(tally(eventsOf(file)), (Tally{3, 4, 1, 1, 1, 2}));
    }

    void unmatchedEventsCountOnlyIfHalfKnown()
    {
        const Events estimate{{0.9, 1.1}, {3, 5}, {3.5, 5}, {2.5, 2.5}, {9, 9}};
        const FileComparison file{{0, {{1, 1.05}}, estimate, SecondSpans({{1, 1.05}, {2, 4}})}};
        QCOMPARE(tally(eventsOf(file)), (Tally{1, 3, 1, 0, 0, 2}));
    }

    void matchingAgreesWithTryingEveryPairing()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 2000; ++round) {
            const Events reference = randomEvents(random, 10, round % 2 == 0 ? 8 : 32);
            const Events estimate = randomEvents(random, 10, round % 2 == 0 ? 8 : 32);
            const int pairs = mostPairsByTrial(reference, estimate);
            QCOMPARE(eventsOf({{0, reference, estimate}}).total.correct, pairs);
            QCOMPARE(eventsOf({{0, reference, {}}, {1, {}, estimate}}).substitutions, pairs);
        }
    }

    void matchesLongChainsAndCrowds()
    {
        // Each reference takes the earlier of two estimates, so the extra one fits only if all move along by one.
        constexpr int count = 100000;
        ClassComparison chain{0, {{0.01, 0.5}}, {{0, 0.68}}};
        for (int index = 0; index < count; ++index) {
            chain.reference.push_back({0.3 * index, 0.3 * index + 0.8});
            chain.estimate.push_back({0.3 * index + 0.15, 0.3 * index + 0.95});
        }
        QCOMPARE(eventsOf({chain}).total.correct, count + 1);
        const Events crowd(count, {1, 2});
        QCOMPARE(eventsOf({{0, crowd, crowd}}).total.correct, count);
    }
};

QTEST_GUILESS_MAIN(ScoresTest)
#include "scores_test.moc"
