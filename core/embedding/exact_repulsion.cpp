#include "embedding/repulsion.h"

#include "vectors/vectorised.h"

#include <numeric>

namespace earmark {
namespace {

/// Takes a row for each axis. Returns the sum of the similarities, that of the point with itself included.
template <int Dimensions>
EARMARK_VECTORISED float repelPoint(const FrameMatrix<float>& axes, int point, float* force)
{
    float sums[Dimensions] = {};
    float similarities = 0;
    for (int other = 0; other < axes.width; ++other) {
        float offsets[Dimensions];
        float denominator = 1;
        for (int axis = 0; axis < Dimensions; ++axis) {
            offsets[axis] = axes.at(axis, point) - axes.at(axis, other);
            denominator += offsets[axis] * offsets[axis];
        }
        const float similarity = 1 / denominator;
        similarities += similarity;
        for (int axis = 0; axis < Dimensions; ++axis)
            sums[axis] += similarity * similarity * offsets[axis];
    }
    for (int axis = 0; axis < Dimensions; ++axis)
        force[axis] = sums[axis];
    return similarities;
}

class ExactRepulsion : public Repulsion {
public:
    void prepare(const FrameMatrix<float>& positions) override
    {
        m_axes = FrameMatrix<float>(positions.width, static_cast<int>(positions.frames()));
        for (int point = 0; point < m_axes.width; ++point) {
            for (int axis = 0; axis < positions.width; ++axis)
                m_axes.at(axis, point) = positions.at(point, axis);
        }
    }

    double repel(const FrameMatrix<float>& positions, FrameMatrix<float>& forces, Workers& workers) override
    {
        std::vector<float> similarities(m_axes.width);
        workers.forRanges(m_axes.width, 128, [&](int first, int end) {
            for (int point = first; point < end; ++point) {
                float* force = &forces.at(point, 0);
                similarities[point] =
                    positions.width == 1 ? repelPoint<1>(m_axes, point, force) : repelPoint<2>(m_axes, point, force);
            }
        });
        return std::accumulate(similarities.begin(), similarities.end(), 0.0) - m_axes.width;
    }

private:
    FrameMatrix<float> m_axes;
};

} // namespace

std::unique_ptr<Repulsion> exactRepulsion()
{
    return std::make_unique<ExactRepulsion>();
}

} // namespace earmark
