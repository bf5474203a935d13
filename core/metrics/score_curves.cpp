#include "metrics/score_curves.h"

#include <QtGlobal>

#include <algorithm>
#include <stdexcept>

namespace earmark {
namespace {

/// Enough to hide the branches of a pass, and few enough that the times of 10,000 units stay in the cache.
constexpr std::size_t resamplesPerPass = 16;

std::vector<RankedItem> rankedWithUnit(std::span<const ScoresByTruth> units, std::vector<float> ScoresByTruth::* side)
{
    std::size_t count = 0;
    for (const ScoresByTruth& unit : units)
        count += (unit.*side).size();
    std::vector<RankedItem> items;
    items.reserve(count);
    for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
        for (const float score : units[unit].*side)
            items.push_back({rankOf(score), unit});
    }
    sortByRank(items);
    return items;
}

std::vector<ScoreRank> ranksOf(std::span<const RankedItem> items)
{
    std::vector<ScoreRank> ranks(items.size());
    std::ranges::transform(items, ranks.begin(), &RankedItem::rank);
    return ranks;
}

double share(std::size_t part, std::size_t whole)
{
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

/// How far a point moves in the ROC and the precision-recall plot together.
double distance(const CurvePoint& from, const CurvePoint& to)
{
    return to.recall - from.recall + to.falsePositiveRate - from.falsePositiveRate +
           std::abs(to.precision - from.precision);
}

/// Compiles the work for AVX2 too, and runs that where the processor has it.
template <typename Work>
auto withWideVectors(const Work& work)
{
#ifdef Q_PROCESSOR_X86_64
    if (__builtin_cpu_supports("avx2"))
        return [&]() __attribute__((target("avx2"), flatten)) { return work(); }();
#endif
    return work();
}

} // namespace

RankedScores::RankedScores(std::span<const ScoresByTruth> units) : m_units(units.size())
{
    const std::vector<RankedItem> present = rankedWithUnit(units, &ScoresByTruth::present);
    const std::vector<RankedItem> absent = rankedWithUnit(units, &ScoresByTruth::absent);
    m_present = ranksOf(present);
    m_absent = ranksOf(absent);
    tally(present, absent);
}

void RankedScores::tally(std::span<const RankedItem> present, std::span<const RankedItem> absent)
{
    std::vector<std::size_t> tallyEndByUnit(m_units);
    const auto takeBefore = [&](std::span<const RankedItem>& items, std::uint64_t endRank) {
        const std::size_t first = m_tallies.size();
        for (; !items.empty() && items.front().rank < endRank; items = items.subspan(1)) {
            std::size_t& end = tallyEndByUnit[items.front().index];
            if (end <= first) {
                m_tallies.push_back({items.front().index});
                end = m_tallies.size();
            }
            ++m_tallies[end - 1].frames;
        }
        return static_cast<std::uint32_t>(m_tallies.size() - first);
    };
    while (!present.empty() || !absent.empty()) {
        const std::uint64_t rank = present.empty() ? rankOfNan : present.front().rank;
        m_steps.push_back({takeBefore(absent, rank), takeBefore(absent, rank + 1), takeBefore(present, rank + 1)});
    }
    m_tallies.shrink_to_fit();
    m_steps.shrink_to_fit();
}

template <typename Count, std::size_t Lanes>
std::array<CurveAreas, Lanes> RankedScores::areasByLane(const int* times) const
{
    using Counts = std::array<Count, Lanes>;
    const Tally* next = m_tallies.data();
    const auto take = [&](std::uint32_t tallies, Counts& sums) {
        for (const Tally* end = next + tallies; next != end; ++next) {
            const int* timesOfUnit = times + next->unit * Lanes;
            for (std::size_t lane = 0; lane < Lanes; ++lane)
                sums[lane] += Count{next->frames} * timesOfUnit[lane];
        }
    };

    Counts present{};
    Counts absent{};
    std::array<double, Lanes> halfLosses{};
    std::array<double, Lanes> precisions{};
    for (const Step& step : m_steps) {
        take(step.absentAbove, absent);
        const Counts above = absent;
        take(step.absentTied, absent);
        Counts added{};
        take(step.present, added);
        for (std::size_t lane = 0; lane < Lanes; ++lane) {
            present[lane] += added[lane];
            const auto weight = static_cast<double>(added[lane]);
            halfLosses[lane] += weight * static_cast<double>(above[lane] + absent[lane]);
            precisions[lane] += weight * static_cast<double>(present[lane]) /
                                static_cast<double>(std::max<Count>(present[lane] + absent[lane], 1));
        }
    }

    std::array<CurveAreas, Lanes> areas;
    for (std::size_t lane = 0; lane < Lanes; ++lane) {
        const double halfPairs = 2 * static_cast<double>(present[lane]) * static_cast<double>(absent[lane]);
        if (halfPairs > 0)
            areas[lane] = {(halfPairs - halfLosses[lane]) / halfPairs,
                           precisions[lane] / static_cast<double>(present[lane])};
    }
    return areas;
}

void RankedScores::requireTimesForEachUnit(std::span<const int> timesByUnit) const
{
    if (timesByUnit.size() != m_units)
        throw std::invalid_argument("a resample needs a count for each unit");
}

CurveAreas RankedScores::areas() const
{
    return areas(std::vector(m_units, 1));
}

CurveAreas RankedScores::areas(std::span<const int> timesByUnit) const
{
    requireTimesForEachUnit(timesByUnit);
    return areasByLane<std::int64_t, 1>(timesByUnit.data()).front();
}

std::vector<CurveAreas> RankedScores::areasOfEach(std::span<const std::vector<int>> resamples) const
{
    std::vector<CurveAreas> all;
    all.reserve(resamples.size());
    std::vector<int> times(m_units * resamplesPerPass);
    for (std::size_t first = 0; first < resamples.size(); first += resamplesPerPass) {
        const std::size_t lanes = std::min(resamplesPerPass, resamples.size() - first);
        int mostTimes = 0;
        for (std::size_t lane = 0; lane < resamplesPerPass; ++lane) {
            const std::vector<int>& resample = resamples[first + lane % lanes];
            requireTimesForEachUnit(resample);
            for (std::size_t unit = 0; unit < m_units; ++unit) {
                times[unit * resamplesPerPass + lane] = resample[unit];
                mostTimes = std::max(mostTimes, resample[unit]);
            }
        }
        const bool fits32Bits =
            2 * (m_present.size() + m_absent.size()) * mostTimes <= std::numeric_limits<std::int32_t>::max();
        const auto pass = withWideVectors([&] {
            return fits32Bits ? areasByLane<std::int32_t, resamplesPerPass>(times.data())
                              : areasByLane<std::int64_t, resamplesPerPass>(times.data());
        });
        std::copy_n(pass.begin(), lanes, std::back_inserter(all));
    }
    return all;
}

CurvePoint RankedScores::pointOf(float threshold, std::size_t present, std::size_t absent) const
{
    return {threshold, share(present, m_present.size()), share(absent, m_absent.size()),
            share(present, present + absent)};
}

CurvePoint RankedScores::at(float threshold) const
{
    const auto reaching = [&](const std::vector<ScoreRank>& ranks) -> std::size_t {
        return std::isnan(threshold) ? 0 : std::ranges::upper_bound(ranks, rankOf(threshold)) - ranks.begin();
    };
    return pointOf(threshold, reaching(m_present), reaching(m_absent));
}

template <typename Visit>
void RankedScores::forEachPoint(Visit visit) const
{
    const auto rankAt = [](const std::vector<ScoreRank>& ranks, std::size_t index) {
        return index < ranks.size() ? ranks[index] : rankOfNan;
    };
    std::size_t present = 0;
    std::size_t absent = 0;
    for (;;) {
        const ScoreRank rank = std::min(rankAt(m_present, present), rankAt(m_absent, absent));
        if (rank == rankOfNan)
            return;
        while (rankAt(m_present, present) == rank)
            ++present;
        while (rankAt(m_absent, absent) == rank)
            ++absent;
        visit(pointOf(scoreOf(rank), present, absent));
    }
}

std::vector<CurvePoint> RankedScores::curve(int mostPoints) const
{
    if (m_present.empty() || m_absent.empty())
        return {};
    mostPoints = std::max(mostPoints, 2);

    std::int64_t count = 0;
    double length = 0;
    CurvePoint previous;
    forEachPoint([&](const CurvePoint& point) {
        length += count++ > 0 ? distance(previous, point) : 0;
        previous = point;
    });

    // Evenly spaced along the plotted lines, so that a point left out is near the last one that was kept.
    const double spacing = count <= mostPoints ? 0 : length / (mostPoints - 1);
    std::vector<CurvePoint> points;
    forEachPoint([&](const CurvePoint& point) {
        const bool isLast = --count == 0;
        if (points.empty() || isLast ||
            (std::ssize(points) < mostPoints - 1 && distance(points.back(), point) >= spacing))
            points.push_back(point);
    });
    return points;
}

} // namespace earmark
