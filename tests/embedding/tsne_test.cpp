#include "base/error.h"
#include "embedding/neighbours.h"
#include "embedding/tsne.h"
#include "support/clusters.h"
#include "support/test_support.h"

#include <thread>

using namespace earmark;
using namespace earmark::test;

namespace {

/// The share of the points whose nearest neighbour in the picture is of their own cluster.
double purityOf(const FrameMatrix<float>& positions, int clusters)
{
    Workers workers;
    const FrameMatrix<Neighbour> nearest = nearestNeighbours(positions, cellsOf(positions, workers), {1}, workers);
    double pure = 0;
    for (int point = 0; point < positions.frames(); ++point)
        pure += nearest.at(point, 0).row % clusters == point % clusters ? 1 : 0;
    return pure / positions.frames();
}

bool isSound(const TsneResult& result)
{
    return std::isfinite(result.divergence) &&
           std::ranges::all_of(result.positions.values, [](float value) { return std::abs(value) < 1000; });
}

void addBothMethods()
{
    QTest::addColumn<int>("dimensions");
    QTest::addColumn<int>("count");
    QTest::newRow("1-D, exact") << 1 << 300;
    QTest::newRow("1-D, mesh") << 1 << 1500;
    QTest::newRow("2-D, exact") << 2 << 300;
    QTest::newRow("2-D, mesh") << 2 << 4200;
}

} // namespace

class TsneTest : public QObject {
    Q_OBJECT

private slots:
    void partsClustersAlikeOnAnyThreads_data() { addBothMethods(); }

    void partsClustersAlikeOnAnyThreads()
    {
        QFETCH(int, dimensions);
        QFETCH(int, count);
        // So many clusters overlap along the first principal components, where the points start.
        const FrameMatrix<float> points = clusteredPoints(count, 20, 12, 2);
        const TsneResult result = tsne(points, {.dimensions = dimensions, .perplexity = 15, .threads = 1});
        QCOMPARE(result.positions.width, dimensions);
        QCOMPARE(result.positions.frames(), count);
        VERIFY_NEAR(purityOf(result.positions, 12), 1, 0.02);
        const TsneResult again = tsne(points, {.dimensions = dimensions, .perplexity = 15, .threads = 3});
        QVERIFY(again.positions.values == result.positions.values);
        QVERIFY(again.divergence == result.divergence);
    }

    void takesEqualPoints_data() { addBothMethods(); }

    void takesEqualPoints()
    {
        QFETCH(int, dimensions);
        QFETCH(int, count);
        QVERIFY(isSound(tsne(FrameMatrix<float>(count, 4, 0.3F), {dimensions})));

        const FrameMatrix<float> originals = clusteredPoints(3, 4, 3, 5);
        FrameMatrix<float> copies(0, 4);
        while (copies.frames() < count)
            copies.append(originals.values);
        const TsneResult result = tsne(copies, {dimensions});
        QVERIFY(isSound(result));
        VERIFY_NEAR(purityOf(result.positions, 3), 1, 0.02);
    }

    void takesAnyScale()
    {
        for (const float scale : {1e-12F, 1e12F}) {
            FrameMatrix<float> points = clusteredPoints(200, 10, 4, 4);
            for (float& value : points.values)
                value *= scale;
            QCOMPARE(purityOf(tsne(points, {}).positions, 4), 1.0);
        }
    }

    void takesTheFewestPoints()
    {
        for (const double perplexity : {1.0, 30.0, 1e300}) {
            const TsneResult result = tsne(clusteredPoints(fewestTsnePoints, 1, 2, 50), {2, perplexity});
            QVERIFY(isSound(result));
            QCOMPARE(purityOf(result.positions, 2), 1.0);
        }
    }

    void followsTheSeed()
    {
        const FrameMatrix<float> points = clusteredPoints(100, 5, 2, 3);
        QVERIFY(tsne(points, {.seed = 1}).positions.values != tsne(points, {.seed = 2}).positions.values);
    }

    void refusesBadInput()
    {
        FrameMatrix<float> points = clusteredPoints(50, 3, 2, 3);
        VERIFY_CONTAINS(errorFrom([&] { tsne(points, {3}); }), "1 or 2 dimensions");
        VERIFY_CONTAINS(errorFrom([&] { tsne(points, {2, 0.5}); }), "perplexity");
        VERIFY_CONTAINS(errorFrom([&] { tsne(points, {2, qQNaN()}); }), "perplexity");
        VERIFY_CONTAINS(errorFrom([] { tsne(clusteredPoints(9, 3, 1, 0), {}); }), "at least 10 points, not 9");
        VERIFY_CONTAINS(errorFrom([] { tsne({}, {}); }), "not 0");
        for (const double value : {qQNaN(), -qInf(), 1e30}) {
            points.at(41, 2) = static_cast<float>(value);
            VERIFY_CONTAINS(errorFrom([&] { tsne(points, {}); }), "Point 42 ");
        }
    }

    void reportsInOrderOnTheCallersThread()
    {
        std::vector<double> fractions;
        std::vector<FrameMatrix<float>> pictures;
        const std::thread::id caller = std::this_thread::get_id();
        const TsneResult result =
            tsne(clusteredPoints(600, 5, 2, 3), {.threads = 3}, [&](double done, const FrameMatrix<float>& positions) {
                QVERIFY(std::this_thread::get_id() == caller);
                fractions.push_back(done);
                pictures.push_back(positions);
            });
        QVERIFY(fractions.size() > 50 && std::ranges::is_sorted(fractions));
        QCOMPARE(fractions.back(), 1.0);
        QCOMPARE(pictures.front().frames(), 0);
        QVERIFY(pictures.back().values == result.positions.values);
    }

    void stopsWhenTheWatcherThrows()
    {
        for (const double stopAt : {0.0, 0.1, 0.6}) {
            int stops = 0;
            const auto stop = [&](double done, const FrameMatrix<float>&) {
                if (done >= stopAt) {
                    ++stops;
                    throw Cancelled();
                }
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, tsne(clusteredPoints(600, 5, 2, 3), {}, stop));
            QCOMPARE(stops, 1);
        }
    }

    void stopsInTheMiddleOfALoop()
    {
        Workers workers(3);
        std::atomic<int> running = 0;
        std::atomic<int> begun = 0;
        const auto work = [&](int) {
            ++running;
            ++begun;
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            --running;
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, workers.forEach(10000, work, [](double) { throw Cancelled(); }));
        QCOMPARE(running, 0);
        QVERIFY(begun < 10000);
    }
};

QTEST_GUILESS_MAIN(TsneTest)
#include "tsne_test.moc"
