#pragma once

#include "metrics/psds.h"
#include "metrics/psds_reference.h"

namespace earmark {

/// For each number of true positives from none to all, the least effective false positives an hour that gave it.
/// Infinite if nothing did.
using LeastRates = std::vector<double>;

/// The criteria of PSDS for one class, applied to a set of detections that changes. They must not overlap each other.
class PsdsTally {
public:
    /// The class must have an event.
    PsdsTally(const PsdsReference& reference, int classIndex, const PsdsSettings& settings);

    const TrueEvents& eventsIn(int file) const { return *m_files[file].events; }

    /// Whether a detection lies enough in true events. If not, it is a false positive.
    bool isRelevant(SecondSpan detection, double overlap) const;

    /// Adds (1) or takes back (-1) time that is in a relevant detection.
    void cover(int file, SecondSpan time, int sign);
    void uncoverAll();

    /// What a false positive's cross-triggers add to the rate.
    double crossTriggerRate(int file, SecondSpan detection) const;

    /// False if recording would change nothing, whatever the cross-triggers.
    bool couldImprove(std::int64_t falsePositives) const;
    void record(std::int64_t falsePositives, double crossTriggerRate);

    const LeastRates& leastRates() const { return m_leastRates; }

private:
    struct File {
        const TrueEvents* events = nullptr;
        std::size_t firstEvent = 0;
    };

    const PsdsReference& m_reference;
    PsdsSettings m_settings;
    std::vector<File> m_files;
    double m_ratePerFalsePositive = 0;
    std::vector<double> m_ratePerCrossTrigger; ///< By class
    std::vector<double> m_covered;             ///< By event, in seconds
    std::int64_t m_truePositives = 0;
    LeastRates m_leastRates;
};

/// Joins the classes' staircases. Not set without any.
std::optional<Psds> psdsOfClasses(std::span<const LeastRates> classes, const PsdsSettings& settings);

} // namespace earmark
