#include "embedding/affinities.h"
#include "embedding/repulsion.h"
#include "support/clusters.h"
#include "support/test_support.h"

using namespace earmark;
using namespace earmark::test;

namespace {

double relativeError(const std::vector<float>& actual, const std::vector<double>& expected)
{
    double error = 0;
    double size = 0;
    for (std::size_t index = 0; index < actual.size(); ++index) {
        error += std::pow(actual[index] - expected[index], 2);
        size += std::pow(expected[index], 2);
    }
    return std::sqrt(error / size);
}

/// For each point i, the sum over j of weightOf(i, j, w_ij) (y_i - y_j).
std::vector<double> pairSums(const FrameMatrix<float>& positions, const auto& weightOf)
{
    FrameMatrix<double> sums(positions.frames(), positions.width);
    for (int point = 0; point < positions.frames(); ++point) {
        for (int other = 0; other < positions.frames(); ++other) {
            if (other == point)
                continue;
            const double weight = weightOf(point, other, 1 / (1 + squaredDistance(positions, point, other)));
            for (int axis = 0; axis < positions.width; ++axis)
                sums.at(point, axis) += weight * (positions.at(point, axis) - positions.at(other, axis));
        }
    }
    return sums.values;
}

/// The dense matrix P, by bisection.
FrameMatrix<double> plainAffinities(const FrameMatrix<Neighbour>& neighbours, double perplexity)
{
    const int count = static_cast<int>(neighbours.frames());
    FrameMatrix<double> matrix(count, count);
    for (int point = 0; point < count; ++point) {
        double precision = 1;
        double sum = 0;
        for (int round = 0; round < 30; ++round) {
            double energy = 0;
            sum = 0;
            for (const Neighbour& neighbour : neighbours.rows(point, 1)) {
                sum += std::exp(-precision * neighbour.squaredDistance);
                energy += std::exp(-precision * neighbour.squaredDistance) * precision * neighbour.squaredDistance;
            }
            precision *= std::exp(std::ldexp(sum * std::exp(energy / sum) > perplexity ? 2 : -2, -round));
        }
        for (const Neighbour& neighbour : neighbours.rows(point, 1)) {
            const double share = std::exp(-precision * neighbour.squaredDistance) / sum / (2 * count);
            matrix.at(point, neighbour.row) += share;
            matrix.at(neighbour.row, point) += share;
        }
    }
    return matrix;
}

} // namespace

class GradientTest : public QObject {
    Q_OBJECT

private slots:
    void repulsionMatchesThePlainSum_data()
    {
        QTest::addColumn<int>("dimensions");
        QTest::addColumn<float>("scale");
        for (const int dimensions : {1, 2}) {
            for (const float scale : {1e-5F, 0.02F, 0.5F, 3.0F})
                QTest::addRow("%d-D, scale %g", dimensions, scale) << dimensions << scale;
        }
    }

    void repulsionMatchesThePlainSum()
    {
        QFETCH(int, dimensions);
        QFETCH(float, scale);
        FrameMatrix<float> positions = clusteredPoints(701, dimensions, 5, 6);
        for (float& value : positions.values)
            value *= scale;
        double similaritySum = 0;
        const std::vector<double> expected = pairSums(positions, [&](int, int, double similarity) {
            similaritySum += similarity;
            return similarity * similarity;
        });

        Workers workers;
        for (const bool isExact : {true, false}) {
            const auto repulsion = isExact ? exactRepulsion() : meshRepulsion();
            FrameMatrix<float> forces(positions.frames(), dimensions);
            // Nothing may be left over from other positions.
            const FrameMatrix<float> earlier = clusteredPoints(701, dimensions, 2, 9);
            repulsion->prepare(earlier);
            repulsion->repel(earlier, forces, workers);
            repulsion->prepare(positions);
            VERIFY_NEAR(repulsion->repel(positions, forces, workers) / similaritySum, 1, isExact ? 1e-5 : 2e-3);
            VERIFY_NEAR(relativeError(forces.values, expected), 0, isExact ? 1e-5 : 0.03);
        }
    }

    void attractionAndDivergenceMatchThePlainSums()
    {
        Workers workers;
        const FrameMatrix<float> points = clusteredPoints(300, 5, 3, 2);
        const FrameMatrix<Neighbour> neighbours = nearestNeighbours(points, cellsOf(points, workers), {24}, workers);
        const Affinities affinities(neighbours, 8, workers);
        const FrameMatrix<double> plain = plainAffinities(neighbours, 8);
        for (const int dimensions : {1, 2}) {
            const FrameMatrix<float> positions = clusteredPoints(300, dimensions, 4, 3);
            double similaritySum = 0;
            double divergence = 0;
            const std::vector<double> expected = pairSums(positions, [&](int point, int other, double similarity) {
                const double affinity = plain.at(point, other);
                similaritySum += similarity;
                divergence += affinity > 0 ? affinity * std::log(affinity / similarity) : 0;
                return affinity * similarity;
            });
            FrameMatrix<float> attraction(positions.frames(), dimensions);
            for (int part = 0; part < affinities.partCount(); ++part)
                affinities.attract(part, positions, attraction);
            VERIFY_NEAR(relativeError(attraction.values, expected), 0, 1e-3);
            VERIFY_NEAR(affinities.divergence(positions, similaritySum, workers), divergence + std::log(similaritySum),
                        1e-3);
        }
    }
};

QTEST_GUILESS_MAIN(GradientTest)
#include "gradient_test.moc"
