#include "metrics/score_curves.h"
#include "support/test_support.h"

#include <QRandomGenerator>

#include <set>

using namespace earmark;

namespace {

using Units = std::vector<ScoresByTruth>;

Units randomUnits(QRandomGenerator& random, int levels, int mostFrames = 20)
{
    const auto draw = [&](float lift) {
        std::vector<float> scores(random.bounded(mostFrames));
        for (float& score : scores)
            score = lift - 2 * static_cast<float>(random.bounded(levels)) / static_cast<float>(levels);
        return scores;
    };
    Units units(6);
    for (ScoresByTruth& unit : units)
        unit = {draw(1.5F), draw(0.5F)};
    return units;
}

ScoresByTruth pooled(const Units& units, const std::vector<int>& times = std::vector(6, 1))
{
    ScoresByTruth all;
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
        for (int copy = 0; copy < times[unit]; ++copy) {
            std::ranges::copy(units[unit].present, std::back_inserter(all.present));
            std::ranges::copy(units[unit].absent, std::back_inserter(all.absent));
        }
    }
    return all;
}

CurvePoint pointByCounting(const ScoresByTruth& scores, float threshold)
{
    const auto reaching = [&](const std::vector<float>& side) {
        return static_cast<double>(std::ranges::count_if(side, [&](float score) { return score >= threshold; }));
    };
    const double present = reaching(scores.present);
    const double absent = reaching(scores.absent);
    return {threshold, present / static_cast<double>(scores.present.size()),
            absent / static_cast<double>(scores.absent.size()), present / std::max(present + absent, 1.0)};
}

CurveAreas areasByCounting(const ScoresByTruth& scores)
{
    if (scores.present.empty() || scores.absent.empty())
        return {};
    double wins = 0;
    double precisions = 0;
    for (const float score : scores.present) {
        for (const float other : scores.absent)
            wins += (score > other) + 0.5 * (score == other);
        precisions += pointByCounting(scores, score).precision;
    }
    const auto count = static_cast<double>(scores.present.size());
    return {wins / count / static_cast<double>(scores.absent.size()), precisions / count};
}

bool isSame(const CurveAreas& one, const CurveAreas& other)
{
    return std::abs(one.auc.value_or(-1) - other.auc.value_or(-1)) < 1e-12 &&
           std::abs(one.averagePrecision.value_or(-1) - other.averagePrecision.value_or(-1)) < 1e-12;
}

std::vector<double> fields(const CurvePoint& point)
{
    return {point.threshold, point.recall, point.falsePositiveRate, point.precision};
}

RankedScores ranked(std::vector<float> present, std::vector<float> absent)
{
    return RankedScores(Units{{std::move(present), std::move(absent)}});
}

} // namespace

class CurvesTest : public QObject {
    Q_OBJECT

private slots:
    void aTieCountsAsAHalf()
    {
        QVERIFY(isSame(ranked({0.5F, 0.9F}, {0.1F, 0.5F}).areas(), {3.5 / 4, (1 + 2.0 / 3) / 2}));
        QVERIFY(isSame(ranked({0.0F}, {-0.0F}).areas(), {0.5, 0.5}));
    }

    void nanPassesNoThreshold()
    {
        constexpr float lowest = -std::numeric_limits<float>::infinity();
        const RankedScores scores = ranked({lowest}, {std::nanf("")});
        QVERIFY(isSame(scores.areas(), {1, 1}));
        QCOMPARE(scores.curve().size(), 1U);
        QCOMPARE(fields(scores.curve().front()), fields({lowest, 1, 0, 1}));
        QCOMPARE(scores.at(std::nanf("")).recall, 0.0);
    }

    void oneKindOfFrameGivesNoAreas()
    {
        for (const RankedScores& scores : {ranked({}, {1}), ranked({1}, {}), RankedScores(Units())}) {
            QVERIFY(isSame(scores.areas(), {}));
            QVERIFY(scores.curve().empty());
            QCOMPARE(fields(scores.at(2)), fields({2, 0, 0, 0}));
        }
    }

    void resamplesAgreeWithCopyingTheUnits()
    {
        QRandomGenerator random(1);
        for (const int levels : {2, 8, 64, 20000000}) {
            const Units units = randomUnits(random, levels);
            const RankedScores scores(units);
            QVERIFY(isSame(scores.areas(), areasByCounting(pooled(units))));

            std::vector resamples(37, std::vector(units.size(), 0));
            for (std::vector<int>& times : std::span(resamples).subspan(1))
                std::ranges::generate(times, [&] { return random.bounded(3); });
            const std::vector<CurveAreas> batch = scores.areasOfEach(resamples);
            QCOMPARE(batch.size(), resamples.size());
            for (std::size_t index = 0; index < batch.size(); ++index) {
                const CurveAreas expected = areasByCounting(pooled(units, resamples[index]));
                QVERIFY(isSame(scores.areas(resamples[index]), expected));
                QVERIFY(isSame(batch[index], expected));
            }
        }
    }

    void hugeCountsDoNotOverflow()
    {
        QRandomGenerator random(2);
        const RankedScores scores(randomUnits(random, 8));
        const std::vector resamples(1, std::vector(6, 1 << 30));
        QVERIFY(isSame(scores.areasOfEach(resamples).front(), scores.areas()));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, scores.areas(std::vector(5, 1)));
    }

    void aShortCurveHasEveryScore()
    {
        QRandomGenerator random(3);
        for (const int levels : {2, 8, 20000000}) {
            const Units units = randomUnits(random, levels);
            const ScoresByTruth all = pooled(units);
            std::set<float, std::greater<>> thresholds(all.present.begin(), all.present.end());
            thresholds.insert(all.absent.begin(), all.absent.end());

            const RankedScores scores(units);
            const std::vector<CurvePoint> curve = scores.curve();
            QVERIFY(std::ranges::equal(curve, thresholds, {}, &CurvePoint::threshold));
            for (const CurvePoint& point : curve) {
                QCOMPARE(fields(point), fields(pointByCounting(all, point.threshold)));
                const float above = std::nextafter(point.threshold, 9.0F);
                QCOMPARE(fields(scores.at(point.threshold)), fields(point));
                QCOMPARE(fields(scores.at(above)), fields(pointByCounting(all, above)));
            }
        }
    }

    void aThinnedCurveStaysNearTheWholeOne()
    {
        QRandomGenerator random(4);
        const RankedScores scores(randomUnits(random, 20000000, 2000));
        const std::vector<CurvePoint> whole = scores.curve(1000000);
        const std::vector<CurvePoint> thinned = scores.curve(200);
        QVERIFY(whole.size() > 5000 && thinned.size() <= 200);
        QCOMPARE(fields(thinned.front()), fields(whole.front()));
        QCOMPARE(fields(thinned.back()), fields(whole.back()));
        for (const CurvePoint& point : whole) {
            const CurvePoint& kept =
                *(std::ranges::upper_bound(thinned, point.threshold, std::greater(), &CurvePoint::threshold) - 1);
            QVERIFY(point.recall - kept.recall < 0.02 && point.falsePositiveRate - kept.falsePositiveRate < 0.02);
            QVERIFY(std::abs(point.precision - kept.precision) < 0.02);
        }
    }
};

QTEST_GUILESS_MAIN(CurvesTest)
#include "curves_test.moc"
