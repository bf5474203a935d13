#include "embedding/calibration.h"

#include <algorithm>
#include <cmath>

namespace earmark {

void calibrate(std::span<const Neighbour> neighbours, double perplexity, std::span<Affinity> row)
{
    constexpr int mostRounds = 60;
    constexpr double tolerance = 1e-4;
    constexpr double longestStep = 2;
    constexpr double negligible = 30;
    const double entropy = std::log(perplexity);
    const double nearest = neighbours.front().squaredDistance;
    const double range = neighbours.back().squaredDistance - nearest;
    double logPrecision = range > 0 ? std::log(8 / range) : 0;
    double low = logPrecision - negligible;
    double high = logPrecision + negligible;
    double sum = 0;
    for (int round = 0; round < mostRounds; ++round) {
        const double precision = std::exp(logPrecision);
        double mean = 0;
        double meanSquare = 0;
        sum = 0;
        for (std::size_t index = 0; index < row.size(); ++index) {
            const double energy = (neighbours[index].squaredDistance - nearest) * precision;
            const float weight = energy < negligible ? std::exp(static_cast<float>(-energy)) : 0;
            row[index] = {neighbours[index].row, weight};
            sum += weight;
            mean += weight * energy;
            meanSquare += weight * energy * energy;
        }
        mean /= sum;
        const double excess = std::log(sum) + mean - entropy;
        const double variance = meanSquare / sum - mean * mean;
        if (std::abs(excess) < tolerance || (variance <= 0 && (excess > 0 || range == 0)))
            break;
        // Newton's method, as the entropy falls with the log of the precision at the rate of the energy's variance.
        (excess > 0 ? low : high) = logPrecision;
        logPrecision += std::clamp(excess / std::max(variance, tolerance), -longestStep, longestStep);
        if (logPrecision <= low || logPrecision >= high)
            logPrecision = (low + high) / 2;
    }
    for (Affinity& entry : row)
        entry.value = static_cast<float>(entry.value / sum);
}

} // namespace earmark
