#pragma once

#include "learning/data.h"

#include <random>

namespace earmark::test {

/// Point i belongs to cluster i % clusters. Points deviate by 1 from their centre, and centres by `spread` from zero.
inline FrameMatrix<float> clusteredPoints(int count, int width, int clusters, float spread)
{
    std::mt19937 random(1);
    std::normal_distribution<float> normal;
    FrameMatrix<float> centres(clusters, width);
    for (float& value : centres.values)
        value = spread * normal(random);
    FrameMatrix<float> points(count, width);
    for (int point = 0; point < count; ++point) {
        for (int column = 0; column < width; ++column)
            points.at(point, column) = centres.at(point % clusters, column) + normal(random);
    }
    return points;
}

inline double squaredDistance(const FrameMatrix<float>& points, int first, int second)
{
    const float* from = &points.at(first, 0);
    const float* to = &points.at(second, 0);
    double sum = 0;
    for (int column = 0; column < points.width; ++column)
        sum += (double{from[column]} - to[column]) * (double{from[column]} - to[column]);
    return sum;
}

} // namespace earmark::test
