#include "embedding/starting_positions.h"

#include "embedding/point_block.h"
#include "learning/seeds.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace earmark {
namespace {

constexpr int sampleSize = 2048;
constexpr int rounds = 50;
constexpr double startingDeviation = 1e-4;
constexpr double noiseDeviation = startingDeviation / 100;

double dot(std::span<const double> first, std::span<const double> second)
{
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

void addMultiple(std::span<double> target, double factor, std::span<const double> values)
{
    for (std::size_t index = 0; index < target.size(); ++index)
        target[index] += factor * values[index];
}

/// By power iteration. Removes the component from the centred sample, and is zero if nothing is left in it.
std::vector<double> takeComponent(FrameMatrix<double>& sample, std::mt19937_64& random)
{
    std::vector<double> component(sample.width);
    std::normal_distribution<double> normal;
    std::ranges::generate(component, [&] { return normal(random); });
    for (int round = 0; round < rounds; ++round) {
        std::vector<double> next(sample.width);
        for (int row = 0; row < sample.frames(); ++row)
            addMultiple(next, dot(sample.rows(row, 1), component), sample.rows(row, 1));
        const double length = std::sqrt(dot(next, next));
        std::ranges::transform(next, component.begin(), [&](double value) { return length > 0 ? value / length : 0; });
    }
    // The sign is arbitrary, and left to chance it would mirror the picture from seed to seed.
    if (std::ranges::max(component, {}, [](double value) { return std::abs(value); }) < 0)
        std::ranges::transform(component, component.begin(), std::negate());
    for (int row = 0; row < sample.frames(); ++row)
        addMultiple(sample.rows(row, 1), -dot(sample.rows(row, 1), component), component);
    return component;
}

} // namespace

FrameMatrix<float> startingPositions(const FrameMatrix<float>& points, int dimensions, std::uint64_t seed)
{
    const int count = static_cast<int>(points.frames());
    const std::vector<float> mean = meanOf(points, firstRows(count));
    std::vector<double> centred(points.width);
    const auto centredRow = [&](int row) -> std::span<const double> {
        std::ranges::transform(points.rows(row, 1), mean, centred.begin(), std::minus());
        return centred;
    };
    FrameMatrix<double> sample(0, points.width);
    for (const int row : randomRows(count, sampleSize, seedOfPart(seed, 0)))
        sample.append(centredRow(row));

    std::mt19937_64 random(seedOfPart(seed, 1));
    FrameMatrix<double> projections(dimensions, count);
    for (int axis = 0; axis < dimensions; ++axis) {
        const std::vector<double> component = takeComponent(sample, random);
        for (int row = 0; row < count; ++row)
            projections.at(axis, row) = dot(centredRow(row), component);
    }

    // Where the sample missed a few far points, the second axis can be the wider one.
    double deviation = 0;
    for (int axis = 0; axis < dimensions; ++axis)
        deviation = std::max(deviation, std::sqrt(dot(projections.rows(axis, 1), projections.rows(axis, 1)) / count));
    const double scale = deviation > 0 ? startingDeviation / deviation : 0;
    std::normal_distribution<double> noise(0, noiseDeviation);
    FrameMatrix<float> positions(count, dimensions);
    for (int row = 0; row < count; ++row) {
        for (int axis = 0; axis < dimensions; ++axis)
            positions.at(row, axis) = static_cast<float>(projections.at(axis, row) * scale + noise(random));
    }
    return positions;
}

} // namespace earmark
