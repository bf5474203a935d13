#include "embedding/repulsion.h"

#include "embedding/four_floats.h"
#include "embedding/mesh.h"
#include "vectors/vectorised.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numeric>
#include <optional>

namespace earmark {
namespace {

/// The nodes along one axis that a cubic B-spline touches.
constexpr int taps = 4;
constexpr int pointsPerPart = 2048;

/// A point's spline along one axis.
struct Spline {
    explicit Spline(float place) : firstNode(static_cast<int>(place)), fraction(place - firstNode) {}

    FourFloats weights() const
    {
        constexpr float sixth = 1.0F / 6;
        constexpr FourFloats cubic = {-sixth, 0.5F, -0.5F, sixth};
        constexpr FourFloats square = {0.5F, -1, 0.5F, 0};
        constexpr FourFloats linear = {-0.5F, 0, 0.5F, 0};
        constexpr FourFloats constant = {sixth, 4 * sixth, sixth, 0};
        return ((cubic * fraction + square) * fraction + linear) * fraction + constant;
    }

    FourFloats slopes() const
    {
        constexpr FourFloats square = {-0.5F, 1.5F, -1.5F, 0.5F};
        constexpr FourFloats linear = {1, -2, 1, 0};
        constexpr FourFloats constant = {-0.5F, 0, 0.5F, 0};
        return (square * fraction + linear) * fraction + constant;
    }

    int firstNode;
    float fraction;
};

struct Placement {
    Spline splineOf(const float* position, int axis) const
    {
        return Spline((position[axis] - lowest[axis]) * nodesPerUnit);
    }

    std::array<float, 2> lowest = {};
    std::array<float, 2> extent = {};
    float nodesPerUnit = 0;
};

/// A power of two, so that it seldom changes. The kernel is about one unit wide.
float spacingFor(float extent, int dimensions)
{
    const float widest = dimensions == 1 ? 0.25F : 0.5F;
    const float mostNodes = dimensions == 1 ? 65536 : 2000;
    constexpr float fewestNodes = 16;
    float spacing = widest;
    while (extent / spacing < fewestNodes && spacing > 1e-6F)
        spacing /= 2;
    while (extent / spacing > mostNodes)
        spacing *= 2;
    return spacing;
}

template <int Dimensions>
EARMARK_VECTORISED Placement placementOf(const FrameMatrix<float>& positions)
{
    // Lanes of their own let the comparisons vectorise.
    constexpr int lanes = 16;
    const std::vector<float>& values = positions.values;
    float lowest[lanes];
    float highest[lanes];
    for (int lane = 0; lane < lanes; ++lane)
        lowest[lane] = highest[lane] = values[lane % Dimensions];
    const auto include = [&](std::size_t first, std::size_t count) {
#pragma GCC unroll 1
        for (std::size_t lane = 0; lane < count; ++lane) {
            const float value = values[first + lane];
            lowest[lane] = value < lowest[lane] ? value : lowest[lane];
            highest[lane] = value > highest[lane] ? value : highest[lane];
        }
    };
    std::size_t first = 0;
    for (; first + lanes <= values.size(); first += lanes)
        include(first, lanes);
    include(first, values.size() - first);

    Placement placement;
    for (int axis = 0; axis < Dimensions; ++axis) {
        for (int lane = axis; lane < lanes; lane += Dimensions) {
            lowest[axis] = std::min(lowest[axis], lowest[lane]);
            highest[axis] = std::max(highest[axis], highest[lane]);
        }
        placement.lowest[axis] = lowest[axis];
        placement.extent[axis] = highest[axis] - lowest[axis];
    }
    placement.nodesPerUnit = 1 / spacingFor(std::ranges::max(placement.extent), Dimensions);
    return placement;
}

template <int Dimensions>
EARMARK_VECTORISED void spread(const FrameMatrix<float>& positions, Placement placement, FrameMatrix<float>& nodes)
{
    const auto add = [](float* target, FourFloats values) {
        values += fourAt(target);
        std::memcpy(target, &values, sizeof(values));
    };
    float* const origin = nodes.values.data();
    const std::ptrdiff_t width = nodes.width;
    const float* const end = positions.values.data() + positions.values.size();
    for (const float* position = positions.values.data(); position < end; position += Dimensions) {
        const Spline x = placement.splineOf(position, 0);
        if constexpr (Dimensions == 1) {
            add(origin + x.firstNode, x.weights());
        } else {
            const Spline y = placement.splineOf(position, 1);
            for (int tap = 0; tap < taps; ++tap)
                add(origin + (y.firstNode + tap) * width + x.firstNode, x.weights() * y.weights()[tap]);
        }
    }
}

/// The force is minus half the slope of the potential. Returns the sum of the potentials.
template <int Dimensions>
EARMARK_VECTORISED double interpolate(const FrameMatrix<float>& nodes, Placement placement,
                                      std::span<const float> positions, std::span<float> forces)
{
    const float scale = -placement.nodesPerUnit / 2;
    FourFloats potentials = {};
    for (std::size_t index = 0; index < positions.size(); index += Dimensions) {
        const Spline x = placement.splineOf(&positions[index], 0);
        FourFloats values = {};
        if constexpr (Dimensions == 1) {
            values = fourAt(&nodes.at(0, x.firstNode));
        } else {
            const Spline y = placement.splineOf(&positions[index], 1);
            FourFloats slopes = {};
            for (int tap = 0; tap < taps; ++tap) {
                const FourFloats row = fourAt(&nodes.at(y.firstNode + tap, x.firstNode));
                values += row * y.weights()[tap];
                slopes += row * y.slopes()[tap];
            }
            forces[index + 1] = scale * sumOf(slopes * x.weights());
        }
        forces[index] = scale * sumOf(values * x.slopes());
        potentials += values * x.weights();
    }
    return sumOf(potentials);
}

class MeshRepulsion : public Repulsion {
public:
    void prepare(const FrameMatrix<float>& positions) override
    {
        const bool isLine = positions.width == 1;
        m_placement = isLine ? placementOf<1>(positions) : placementOf<2>(positions);
        const auto nodesAlong = [&](int axis) {
            return static_cast<int>(m_placement.extent[axis] * m_placement.nodesPerUnit) + taps;
        };
        m_nodes.width = nodesAlong(0);
        m_nodes.values.assign(m_nodes.width * (isLine ? 1 : nodesAlong(1)), 0);
        if (isLine)
            spread<1>(positions, m_placement, m_nodes);
        else
            spread<2>(positions, m_placement, m_nodes);
    }

    double repel(const FrameMatrix<float>& positions, FrameMatrix<float>& forces, Workers& workers) override
    {
        const bool isLine = positions.width == 1;
        const MeshShape shape = {Mesh::fastLength(m_nodes.width + Mesh::margin),
                                 isLine ? 1 : Mesh::fastLength(static_cast<int>(m_nodes.frames()) + Mesh::margin),
                                 1 / m_placement.nodesPerUnit};
        if (!m_mesh || m_mesh->shape() != shape)
            m_mesh.emplace(shape, workers);
        m_mesh->convolve(m_nodes, workers);

        const int count = static_cast<int>(positions.frames());
        std::vector<double> sums(count / pointsPerPart + 1);
        workers.forRanges(count, pointsPerPart, [&](int first, int end) {
            const auto from = positions.rows(first, end - first);
            const auto to = forces.rows(first, end - first);
            sums[first / pointsPerPart] = isLine ? interpolate<1>(m_nodes, m_placement, from, to)
                                                 : interpolate<2>(m_nodes, m_placement, from, to);
        });
        return std::accumulate(sums.begin(), sums.end(), 0.0) + m_mesh->kernelFloor() * count * count - count;
    }

private:
    Placement m_placement;
    FrameMatrix<float> m_nodes;
    std::optional<Mesh> m_mesh;
};

} // namespace

std::unique_ptr<Repulsion> meshRepulsion()
{
    return std::make_unique<MeshRepulsion>();
}

} // namespace earmark
