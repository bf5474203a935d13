#include "scoring/resampling.h"

#include "project/splits.h"

#include <cmath>
#include <random>

namespace earmark {
namespace {

constexpr double tailShare = 0.025;
constexpr int fewestGroupsToTrust = 20;

double quantile(const std::vector<double>& sorted, double share)
{
    const double position = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], position - std::floor(position));
}

struct Mean {
    void add(double value)
    {
        sum += std::isnan(value) ? 0 : value;
        count += std::isnan(value) ? 0 : 1;
    }
    double value() const { return count > 0 ? sum / count : NAN; }

    double sum = 0;
    int count = 0;
};

} // namespace

RecordingGroups::RecordingGroups(const std::vector<Recording>& recordings)
{
    for (const std::size_t first : splitFamilies(recordings))
        m_groups.push_back(first == m_groups.size() ? m_count++ : m_groups[first]);
}

std::vector<std::vector<int>> drawResamples(int groups, const Resampling& resampling)
{
    if (groups < fewestGroupsToResample)
        return {};
    std::mt19937_64 random(resampling.seed);
    std::vector resamples(resampling.count, std::vector<int>(groups));
    for (std::vector<int>& times : resamples) {
        for (int draw = 0; draw < groups; ++draw)
            ++times[random() % groups];
    }
    return resamples;
}

QString describeResampling(int groups, const Resampling& resampling)
{
    if (groups < fewestGroupsToResample)
        return QObject::tr("There are no confidence intervals: they need at least %1 independent recordings or groups, "
                           "and these scores come from %2.")
            .arg(fewestGroupsToResample)
            .arg(groups);
    if (resampling.count == 0)
        return {};
    const QString rule = QObject::tr("Confidence intervals (CI) hold 95% of %1 resamples of the %2 recordings or "
                                     "groups (seed %3). A class gets one if "
                                     "it occurs in at least %4 of them.")
                             .arg(resampling.count)
                             .arg(groups)
                             .arg(resampling.seed)
                             .arg(fewestGroupsWithClass);
    return groups < fewestGroupsToTrust ? rule + ' ' + QObject::tr("With so few, intervals tend to be too narrow.")
                                        : rule;
}

std::optional<Span<double>> ResampledScore::interval() const
{
    std::vector<double> sorted = resamples;
    std::erase_if(sorted, [](double score) { return std::isnan(score); });
    if (!value || sorted.empty())
        return std::nullopt;
    std::ranges::sort(sorted);
    return Span<double>{quantile(sorted, tailShare), quantile(sorted, 1 - tailShare)};
}

ResampledScore difference(const ResampledScore& minuend, const ResampledScore& subtrahend)
{
    ResampledScore result;
    if (minuend.value && subtrahend.value)
        result.value = *minuend.value - *subtrahend.value;
    std::ranges::transform(minuend.resamples, subtrahend.resamples, std::back_inserter(result.resamples), std::minus());
    return result;
}

ResampledScore meanOf(std::span<const ResampledScore> scores)
{
    Mean whole;
    std::vector<Mean> byResample;
    for (const ResampledScore& score : scores) {
        whole.add(score.value.value_or(NAN));
        byResample.resize(std::max(byResample.size(), score.resamples.size()));
        for (std::size_t index = 0; index < score.resamples.size(); ++index)
            byResample[index].add(score.resamples[index]);
    }
    ResampledScore mean;
    if (whole.count > 0)
        mean.value = whole.value();
    std::ranges::transform(byResample, std::back_inserter(mean.resamples), &Mean::value);
    return mean;
}

} // namespace earmark
