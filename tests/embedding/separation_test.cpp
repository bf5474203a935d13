#include "embedding/separation.h"
#include "support/clusters.h"
#include "support/test_support.h"

using namespace earmark;
using namespace earmark::test;

namespace {

std::vector<int> forEachOf(int count, const std::function<int(int)>& valueOf)
{
    std::vector<int> values(count);
    for (int point = 0; point < count; ++point)
        values[point] = valueOf(point);
    return values;
}

} // namespace

class SeparationTest : public QObject {
    Q_OBJECT

private slots:
    void isPerfectForDistantClasses()
    {
        const Separation separation =
            separationOf(clusteredPoints(300, 8, 3, 10), forEachOf(300, [](int point) { return point % 3; }),
                         forEachOf(300, [](int point) { return point / 30; }), 4);
        QVERIFY(separation.recallByClass == std::vector<std::optional<double>>({1, 1, 1, std::nullopt}));
        QCOMPARE(*separation.balancedAccuracy, 1.0);
        QCOMPARE(separation.deviation, 0.0);
    }

    void isNotFooledByTheCopiesInAGroup()
    {
        // Each group is a tight cluster of one class, and nothing else tells the classes apart.
        const Separation separation =
            separationOf(clusteredPoints(4000, 8, 200, 50), forEachOf(4000, [](int point) { return point % 2; }),
                         forEachOf(4000, [](int point) { return point % 200; }), 2);
        VERIFY_NEAR(*separation.balancedAccuracy, 0.5, 0.12);
        VERIFY_NEAR(separation.deviation, 0.5 / std::sqrt(200), 0.01);
    }

    void givesALargeClassNoAdvantage()
    {
        const Separation separation =
            separationOf(clusteredPoints(2000, 4, 1, 0), forEachOf(2000, [](int point) { return point % 4 == 0; }),
                         forEachOf(2000, [](int point) { return point / 20; }), 2);
        VERIFY_NEAR(*separation.recallByClass[0], 0.5, 0.12);
        VERIFY_NEAR(*separation.recallByClass[1], 0.5, 0.12);
    }

    void cannotJudgeAClassOfOneGroup()
    {
        const FrameMatrix<float> points = clusteredPoints(4, 2, 2, 50);
        const std::vector<int> classes = {0, 1, 0, 1};
        const Separation separation = separationOf(points, classes, std::vector{0, 5, 1, 5}, 2);
        QVERIFY(separation.recallByClass[0] && !separation.recallByClass[1]);
        QVERIFY(!separation.balancedAccuracy);
        QVERIFY(!separationOf(points, classes, std::vector{3, 3, 3, 3}, 2).recallByClass[0]);
        QCOMPARE(separationOf({}, {}, {}, 2).recallByClass.size(), 2U);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, separationOf(points, classes, classes, 1));
    }
};

QTEST_GUILESS_MAIN(SeparationTest)
#include "separation_test.moc"
