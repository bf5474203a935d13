#include "embedding/separation.h"

#include "embedding/neighbours.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <stdexcept>

namespace earmark {
namespace {

constexpr int voters = 10;
constexpr int resamples = 1000;

struct Tally {
    int points = 0;
    int judged = 0;
    int right = 0;
};

/// For each class.
using Tallies = std::vector<Tally>;

void add(Tallies& total, const Tallies& more)
{
    for (std::size_t index = 0; index < total.size(); ++index) {
        total[index].points += more[index].points;
        total[index].judged += more[index].judged;
        total[index].right += more[index].right;
    }
}

Separation separationFrom(const Tallies& tallies)
{
    Separation separation;
    double sum = 0;
    int count = 0;
    for (const Tally& tally : tallies) {
        std::optional<double>& recall = separation.recallByClass.emplace_back();
        if (tally.judged > 0) {
            recall = static_cast<double>(tally.right) / tally.judged;
            sum += *recall;
            ++count;
        }
    }
    if (count >= 2)
        separation.balancedAccuracy = sum / count;
    return separation;
}

double deviationOver(const std::vector<Tallies>& groups)
{
    std::mt19937_64 random(0);
    std::uniform_int_distribution<std::size_t> anyGroup(0, groups.size() - 1);
    double sum = 0;
    double sumOfSquares = 0;
    int count = 0;
    for (int resample = 0; resample < resamples; ++resample) {
        Tallies total(groups.front().size());
        for (std::size_t draw = 0; draw < groups.size(); ++draw)
            add(total, groups[anyGroup(random)]);
        if (const auto accuracy = separationFrom(total).balancedAccuracy) {
            sum += *accuracy;
            sumOfSquares += *accuracy * *accuracy;
            ++count;
        }
    }
    return count < 2 ? 0 : std::sqrt(std::max(0.0, sumOfSquares - sum * sum / count) / (count - 1));
}

/// A vote counts for less the more points of its class could have voted, so that a large class has no advantage.
/// Among equals, the class of the nearest voter wins.
int winnerOf(std::span<const Neighbour> neighbours, std::span<const int> classes, const Tallies& all,
             const Tallies& ownGroup)
{
    int winner = Neighbour::none;
    double best = 0;
    const auto classOf = [&](const Neighbour& voter) { return voter.row == Neighbour::none ? -1 : classes[voter.row]; };
    for (const Neighbour& neighbour : neighbours) {
        const int candidate = classOf(neighbour);
        if (candidate < 0)
            break;
        const double share = static_cast<double>(std::ranges::count(neighbours, candidate, classOf)) /
                             (all[candidate].points - ownGroup[candidate].points);
        if (share > best) {
            best = share;
            winner = candidate;
        }
    }
    return winner;
}

} // namespace

Separation separationOf(const FrameMatrix<float>& points, std::span<const int> classes, std::span<const int> groups,
                        int classCount)
{
    if (std::ssize(classes) != points.frames() || std::ssize(groups) != points.frames() ||
        std::ranges::any_of(classes, [&](int index) { return index < 0 || index >= classCount; }))
        throw std::invalid_argument("Every point needs a group and a known class");

    Tallies all(classCount);
    std::map<int, Tallies> byGroup;
    for (std::size_t point = 0; point < classes.size(); ++point) {
        ++all[classes[point]].points;
        ++byGroup.try_emplace(groups[point], classCount).first->second[classes[point]].points;
    }

    Workers workers;
    const FrameMatrix<Neighbour> neighbours =
        nearestNeighbours(points, cellsOf(points, workers), {voters, groups}, workers);
    for (int point = 0; point < points.frames(); ++point) {
        Tallies& group = byGroup.at(groups[point]);
        const int truth = classes[point];
        if (all[truth].points == group[truth].points)
            continue;
        ++group[truth].judged;
        group[truth].right += winnerOf(neighbours.rows(point, 1), classes, all, group) == truth ? 1 : 0;
    }

    Tallies total(classCount);
    std::vector<Tallies> tallies;
    for (const auto& [number, group] : byGroup) {
        add(total, group);
        tallies.push_back(group);
    }
    Separation separation = separationFrom(total);
    if (separation.balancedAccuracy)
        separation.deviation = deviationOver(tallies);
    return separation;
}

} // namespace earmark
