#include "metrics/psds_tally.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace earmark {
namespace {

constexpr double secondsPerHour = 3600;

/// In whole microseconds, as sed_scores_eval compares, so that rounding error decides no exact tie. No time at all
/// reaches nothing.
bool reaches(double part, double share, double whole)
{
    constexpr double microseconds = 1e6;
    return part > 0 && std::rint(part * microseconds) >= std::max(1.0, std::rint(share * whole * microseconds));
}

/// Where one class's staircase rises.
struct Rise {
    PsdsPoint point;
    std::size_t classIndex = 0;
};

std::vector<Rise> risesOf(std::span<const LeastRates> classes, double limit)
{
    std::vector<Rise> rises;
    for (std::size_t index = 0; index < classes.size(); ++index) {
        const std::size_t events = classes[index].size() - 1;
        double least = limit;
        for (std::size_t found = events; found > 0; --found) {
            if (classes[index][found] < least) {
                least = classes[index][found];
                rises.push_back({{least, static_cast<double>(found) / static_cast<double>(events)}, index});
            }
        }
    }
    std::ranges::sort(rises, {}, [](const Rise& rise) { return rise.point.falsePositivesPerHour; });
    return rises;
}

double effectiveRate(const std::vector<double>& rates, double deviationWeight)
{
    const auto count = static_cast<double>(rates.size());
    const double mean = std::reduce(rates.begin(), rates.end()) / count;
    double squares = 0;
    for (const double rate : rates)
        squares += (rate - mean) * (rate - mean);
    return std::max(0.0, mean - deviationWeight * std::sqrt(squares / count));
}

} // namespace

PsdsTally::PsdsTally(const PsdsReference& reference, int classIndex, const PsdsSettings& settings)
    : m_reference(reference), m_settings(settings)
{
    const std::vector<int>& classes = reference.scoredClasses();
    std::vector<double> secondsByClass(classes.back() + 1);
    double knownSeconds = 0;
    std::size_t eventCount = 0;
    for (int file = 0; file < reference.fileCount(); ++file) {
        const TrueEvents& events = reference.of(file, classIndex);
        m_files.push_back({&events, eventCount});
        eventCount += events.spans().size();
        knownSeconds += events.known() ? events.known()->length() : reference.duration(file);
        for (const TrueEvents& other : reference.classesIn(file)) {
            if (settings.crossTriggerWeight > 0 && &other != &events && !other.spans().empty())
                secondsByClass[other.classIndex()] += other.lengthWhereKnown(events);
        }
    }

    m_ratePerFalsePositive = secondsPerHour / knownSeconds;
    const auto others = static_cast<double>(classes.size() - 1);
    for (const double seconds : secondsByClass)
        m_ratePerCrossTrigger.push_back(seconds > 0 ? settings.crossTriggerWeight * secondsPerHour / seconds / others
                                                    : 0);
    m_covered.resize(eventCount);
    m_leastRates.assign(eventCount + 1, std::numeric_limits<double>::infinity());
    m_leastRates.front() = 0;
}

bool PsdsTally::isRelevant(SecondSpan detection, double overlap) const
{
    return reaches(overlap, m_settings.detectionTolerance, detection.length());
}

void PsdsTally::cover(int file, SecondSpan time, int sign)
{
    const auto [first, end] = eventsIn(file).overlapping(time);
    for (std::size_t index = first; index < end; ++index) {
        const SecondSpan event = eventsIn(file).spans()[index];
        double& covered = m_covered[m_files[file].firstEvent + index];
        const auto isFound = [&] { return reaches(covered, m_settings.groundTruthIntersection, event.length()); };
        m_truePositives -= isFound();
        covered += sign * event.intersected(time).length();
        m_truePositives += isFound();
    }
}

void PsdsTally::uncoverAll()
{
    std::ranges::fill(m_covered, 0);
    m_truePositives = 0;
}

double PsdsTally::crossTriggerRate(int file, SecondSpan detection) const
{
    if (m_settings.crossTriggerWeight == 0)
        return 0;
    double rate = 0;
    for (const TrueEvents& other : m_reference.classesIn(file)) {
        if (reaches(other.overlap(detection), m_settings.crossTriggerTolerance, detection.length()))
            rate += m_ratePerCrossTrigger[other.classIndex()];
    }
    return rate;
}

bool PsdsTally::couldImprove(std::int64_t falsePositives) const
{
    return static_cast<double>(falsePositives) * m_ratePerFalsePositive <
           std::min(m_leastRates[m_truePositives], m_settings.mostFalsePositivesPerHour);
}

void PsdsTally::record(std::int64_t falsePositives, double crossTriggerRate)
{
    const double rate =
        falsePositives == 0 ? 0 : static_cast<double>(falsePositives) * m_ratePerFalsePositive + crossTriggerRate;
    m_leastRates[m_truePositives] = std::min(m_leastRates[m_truePositives], rate);
}

std::optional<Psds> psdsOfClasses(std::span<const LeastRates> classes, const PsdsSettings& settings)
{
    if (classes.empty())
        return std::nullopt;
    const double limit = settings.mostFalsePositivesPerHour;
    Psds psds{0, {PsdsPoint()}};
    const auto extendTo = [&](double rate) {
        const PsdsPoint last = psds.curve.back();
        psds.score += last.truePositiveRate * (rate - last.falsePositivesPerHour) / limit;
        if (rate > last.falsePositivesPerHour)
            psds.curve.push_back({rate, last.truePositiveRate});
    };

    std::vector<double> rates(classes.size());
    for (const Rise& rise : risesOf(classes, limit)) {
        extendTo(rise.point.falsePositivesPerHour);
        rates[rise.classIndex] = rise.point.truePositiveRate;
        psds.curve.back().truePositiveRate = effectiveRate(rates, settings.deviationWeight);
    }
    extendTo(limit);
    return psds;
}

} // namespace earmark
