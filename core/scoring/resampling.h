#pragma once

#include "project/recording.h"

#include <span>

namespace earmark {

/// Recordings of one group, and those with identical audio, are not independent, and so are drawn together.
class RecordingGroups {
public:
    explicit RecordingGroups(const std::vector<Recording>& recordings);

    int count() const { return m_count; }
    int groupOf(int recordingIndex) const { return m_groups[recordingIndex]; }

private:
    std::vector<int> m_groups;
    int m_count = 0;
};

constexpr int defaultResamples = 1000;
constexpr int fewestGroupsToResample = 5;

/// With its events in fewer groups, a class would get the same few scores again and again.
constexpr int fewestGroupsWithClass = 3;

struct Resampling {
    int count = defaultResamples;
    int seed = 0;
};

/// For each resample, how often each group was drawn. Empty if the groups are too few. The same on every platform.
std::vector<std::vector<int>> drawResamples(int groups, const Resampling& resampling);

/// What the intervals mean, or why there are none.
QString describeResampling(int groups, const Resampling& resampling);

/// A score, and the same score in each resample. NaN stands for no score.
struct ResampledScore {
    std::optional<double> value;
    std::vector<double> resamples;

    /// The middle 95% of the resamples that have a score.
    std::optional<Span<double>> interval() const;
};

/// Resample by resample, which pairs two scores that were drawn alike.
ResampledScore difference(const ResampledScore& minuend, const ResampledScore& subtrahend);

/// Over those that have a score.
ResampledScore meanOf(std::span<const ResampledScore> scores);

} // namespace earmark
