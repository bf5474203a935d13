#include "embedding/neighbours.h"
#include "support/clusters.h"
#include "support/test_support.h"

using namespace earmark;
using namespace earmark::test;

namespace {

FrameMatrix<Neighbour> search(const FrameMatrix<float>& points, const NeighbourSearch& settings, int threads = 2)
{
    Workers workers(threads);
    return nearestNeighbours(points, cellsOf(points, workers), settings, workers);
}

/// The share of the true neighbours that were found, for about 100 of the points.
double recallOf(const FrameMatrix<float>& points, const NeighbourSearch& settings)
{
    const FrameMatrix<Neighbour> found = search(points, settings);
    const int count = static_cast<int>(points.frames());
    double hits = 0;
    int wanted = 0;
    for (int point = 0; point < count; point += count / 100) {
        std::vector<std::pair<double, int>> others;
        for (int other = 0; other < count; ++other) {
            if (settings.groups.empty() ? other != point : settings.groups[other] != settings.groups[point])
                others.emplace_back(squaredDistance(points, point, other), other);
        }
        std::partial_sort(others.begin(), others.begin() + settings.count, others.end());
        for (int rank = 0; rank < settings.count; ++rank, ++wanted)
            hits += std::ranges::count(found.rows(point, 1), others[rank].second, &Neighbour::row);
    }
    return hits / wanted;
}

} // namespace

class NeighboursTest : public QObject {
    Q_OBJECT

private slots:
    void isExactForFewPoints() { QCOMPARE(recallOf(clusteredPoints(1001, 37, 3, 1), {20}), 1.0); }

    void findsNearlyAllAmongATenthOfThePoints()
    {
        const double recall = recallOf(clusteredPoints(10000, 8, 12, 2), {.count = 30, .candidates = 1000});
        QVERIFY2(recall > 0.97, qPrintable(QString::number(recall)));
    }

    void givesDistancesInOrderEvenFarFromTheOrigin()
    {
        FrameMatrix<float> points = clusteredPoints(500, 10, 4, 3);
        for (float& value : points.values)
            value += 1e4F;
        const FrameMatrix<Neighbour> found = search(points, {15});
        for (int point = 0; point < points.frames(); ++point) {
            QVERIFY(std::ranges::is_sorted(found.rows(point, 1), {}, &Neighbour::squaredDistance));
            for (const Neighbour& neighbour : found.rows(point, 1))
                VERIFY_NEAR(neighbour.squaredDistance, squaredDistance(points, point, neighbour.row), 1e-3);
        }
    }

    void looksBeyondAGroupThatFillsTheNearestCells()
    {
        const FrameMatrix<float> points = clusteredPoints(3001, 4, 3, 20);
        std::vector<int> groups(points.frames());
        for (std::size_t point = 0; point < groups.size(); ++point)
            groups[point] = static_cast<int>(point % 3);
        QVERIFY(recallOf(points, {5, groups, 600}) > 0.95);
    }

    void marksNeighboursThatDoNotExist()
    {
        const std::vector<int> groups = {7, 7, -2};
        const FrameMatrix<Neighbour> found = search(clusteredPoints(3, 2, 1, 0), {2, groups});
        QCOMPARE(found.at(0, 0).row, 2);
        QCOMPARE(found.at(0, 1).row, Neighbour::none);
        QCOMPARE(found.at(2, 0).row + found.at(2, 1).row, 1);
        QCOMPARE(search({}, {2}).frames(), 0);
    }

    void equalPointsDoNotAllChooseTheSameNeighbours()
    {
        const FrameMatrix<Neighbour> found = search(FrameMatrix<float>(5000, 3, 0.7F), {10});
        std::vector<int> timesChosen(found.frames());
        for (const Neighbour& neighbour : found.values) {
            QCOMPARE(neighbour.squaredDistance, 0.0F);
            ++timesChosen.at(neighbour.row);
        }
        QVERIFY(std::ranges::max(timesChosen) < 600);
    }

    void doesNotDependOnTheThreads()
    {
        const FrameMatrix<float> points = clusteredPoints(3000, 8, 5, 1);
        const NeighbourSearch settings = {.count = 10, .candidates = 300};
        QVERIFY(search(points, settings, 1).values == search(points, settings, 5).values);
    }
};

QTEST_GUILESS_MAIN(NeighboursTest)
#include "neighbours_test.moc"
