#include "embedding/tsne.h"

#include "base/error.h"
#include "embedding/affinities.h"
#include "embedding/repulsion.h"
#include "embedding/starting_positions.h"
#include "vectors/vectorised.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cmath>

namespace earmark {
namespace {

constexpr int neighboursPerPerplexity = 3;
constexpr int earlySteps = 250;
constexpr int allSteps = 750;
constexpr float earlyExaggeration = 12;
constexpr float momentum = 0.8F;
constexpr float longestStep = 5;

// Shares of the whole time.
constexpr double cellsDone = 0.02;
constexpr double neighboursDone = 0.2;
constexpr double affinitiesDone = 0.25;

constexpr int stepsPerReport = 10;
constexpr int millisecondsPerReport = 100;

/// Gradient descent with momentum, and with a gain for each coordinate that grows while it keeps its direction.
class Descent {
public:
    Descent(const Affinities& affinities, FrameMatrix<float> start, Workers& workers)
        : m_affinities(affinities),
          m_workers(workers),
          m_positions(std::move(start)),
          m_attraction(m_positions),
          m_forces(m_positions),
          m_velocities(m_positions.values.size()),
          m_gains(m_positions.values.size(), 1)
    {
        // Below these the exact sum is the faster one.
        const int fewestForMesh = m_positions.width == 1 ? 500 : 4000;
        m_repulsion = m_positions.frames() < fewestForMesh ? exactRepulsion() : meshRepulsion();
    }

    const FrameMatrix<float>& positions() const { return m_positions; }

    void step(float exaggeration)
    {
        m_workers.forEach(m_affinities.partCount() + 1, [&](int part) {
            if (part == 0)
                m_repulsion->prepare(m_positions);
            else
                m_affinities.attract(part - 1, m_positions, m_attraction);
        });
        const double similaritySum = m_repulsion->repel(m_positions, m_forces, m_workers);
        // The learning rate is the number of points over the exaggeration.
        const auto count = static_cast<float>(m_positions.frames());
        const auto repulsionRate = static_cast<float>(count / exaggeration / similaritySum);
        if (m_positions.width == 1)
            move<1>(count, repulsionRate);
        else
            move<2>(count, repulsionRate);
    }

    double divergence()
    {
        m_repulsion->prepare(m_positions);
        return m_affinities.divergence(m_positions, m_repulsion->repel(m_positions, m_forces, m_workers), m_workers);
    }

private:
    template <int Dimensions>
    EARMARK_VECTORISED void move(float attractionRate, float repulsionRate)
    {
        const std::size_t size = m_gains.size();
        for (std::size_t index = 0; index < size; ++index) {
            const float pull = repulsionRate * m_forces.values[index] - attractionRate * m_attraction.values[index];
            const float gain = pull * m_velocities[index] >= 0 ? m_gains[index] + 0.2F : m_gains[index] * 0.8F + 0.01F;
            m_gains[index] = gain;
            m_velocities[index] = momentum * m_velocities[index] + gain * pull;
        }
        float sums[Dimensions] = {};
        for (std::size_t first = 0; first < size; first += Dimensions) {
            float squaredSpeed = 0;
            for (int axis = 0; axis < Dimensions; ++axis)
                squaredSpeed += m_velocities[first + axis] * m_velocities[first + axis];
            const float brake = squaredSpeed > longestStep * longestStep ? longestStep / std::sqrt(squaredSpeed) : 1;
            for (int axis = 0; axis < Dimensions; ++axis) {
                m_velocities[first + axis] *= brake;
                m_positions.values[first + axis] += m_velocities[first + axis];
                sums[axis] += m_positions.values[first + axis];
            }
        }
        for (std::size_t first = 0; first < size; first += Dimensions) {
            for (int axis = 0; axis < Dimensions; ++axis)
                m_positions.values[first + axis] -= sums[axis] * Dimensions / size;
        }
    }

    const Affinities& m_affinities;
    Workers& m_workers;
    std::unique_ptr<Repulsion> m_repulsion;
    FrameMatrix<float> m_positions;
    FrameMatrix<float> m_attraction;
    FrameMatrix<float> m_forces;
    std::vector<float> m_velocities;
    std::vector<float> m_gains;
};

void check(const FrameMatrix<float>& points, const TsneSettings& settings)
{
    if (settings.dimensions != 1 && settings.dimensions != 2)
        throw Error(QObject::tr("A t-SNE has 1 or 2 dimensions, not %1").arg(settings.dimensions));
    if (std::isnan(settings.perplexity) || settings.perplexity < 1)
        throw Error(QObject::tr("The perplexity must be at least 1, not %1").arg(settings.perplexity));
    if (points.frames() < fewestTsnePoints) {
        throw Error(QObject::tr("A t-SNE needs at least %1 points, not %2").arg(fewestTsnePoints).arg(points.frames()));
    }
}

/// Row i of the result is row order[i].
template <typename Value>
FrameMatrix<Value> reordered(const FrameMatrix<Value>& matrix, std::span<const int> order)
{
    FrameMatrix<Value> result(matrix.frames(), matrix.width);
    for (int row = 0; row < matrix.frames(); ++row) {
        for (int column = 0; column < matrix.width; ++column)
            result.at(row, column) = matrix.at(order[row], column);
    }
    return result;
}

/// The descent numbers the points cell by cell, which keeps a point's neighbours in the processor's cache.
struct Numbering {
    explicit Numbering(const Cells& cells)
    {
        for (const std::vector<int>& cell : cells)
            rowByNumber.insert(rowByNumber.end(), cell.begin(), cell.end());
        numberByRow.resize(rowByNumber.size());
        for (int number = 0; number < std::ssize(rowByNumber); ++number)
            numberByRow[rowByNumber[number]] = number;
    }

    std::vector<int> rowByNumber;
    std::vector<int> numberByRow;
};

Affinities affinitiesOf(const FrameMatrix<float>& points, const Cells& cells, const Numbering& numbering,
                        double perplexity, Workers& workers, const Workers::Progress& progress)
{
    const double count = std::min(neighboursPerPerplexity * perplexity, points.frames() - 1.0);
    FrameMatrix<Neighbour> neighbours = nearestNeighbours(points, cells, {static_cast<int>(count)}, workers,
                                                          stageOf(progress, cellsDone, neighboursDone));
    neighbours = reordered(neighbours, numbering.rowByNumber);
    for (Neighbour& neighbour : neighbours.values)
        neighbour.row = numbering.numberByRow[neighbour.row];
    return {std::move(neighbours), count / neighboursPerPerplexity, workers,
            stageOf(progress, neighboursDone, affinitiesDone)};
}

} // namespace

TsneResult tsne(const FrameMatrix<float>& points, const TsneSettings& settings, const TsneWatcher& watcher)
{
    check(points, settings);
    QElapsedTimer sinceReport;
    const auto report = [&](double fractionDone, const FrameMatrix<float>& positions) {
        if (watcher)
            watcher(fractionDone, positions);
        sinceReport.start();
    };
    report(0, {});
    const Workers::Progress progress = [&](double fractionDone) {
        if (sinceReport.hasExpired(millisecondsPerReport))
            report(fractionDone, {});
    };

    Workers workers(settings.threads);
    const Cells cells = cellsOf(points, workers, stageOf(progress, 0, cellsDone));
    const Numbering numbering(cells);
    const Affinities affinities = affinitiesOf(points, cells, numbering, settings.perplexity, workers, progress);
    report(affinitiesDone, {});

    const FrameMatrix<float> start = startingPositions(points, settings.dimensions, settings.seed);
    Descent descent(affinities, reordered(start, numbering.rowByNumber), workers);
    const auto positions = [&] { return reordered(descent.positions(), numbering.numberByRow); };
    for (int step = 1; step <= allSteps; ++step) {
        descent.step(step <= earlySteps ? earlyExaggeration : 1);
        if (step % stepsPerReport == 0 || sinceReport.hasExpired(millisecondsPerReport))
            report(std::lerp(affinitiesDone, 1.0, static_cast<double>(step) / allSteps), positions());
    }
    return {positions(), descent.divergence()};
}

} // namespace earmark
