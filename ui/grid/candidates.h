#pragma once

#include "base/reporter.h"
#include "project/project.h"
#include "teaching/similar_sounds.h"

namespace earmark {

struct Spot {
    Id recordingId = 0;
    SampleSpan span;

    auto operator<=>(const Spot&) const = default;
};

/// A sound that may be of the class in question.
struct Candidate {
    Spot spot;
    double score = 0;
    bool isOpen = true; ///< As for a proposal
    Id labelledAs = 0;  ///< The class of events that cover at least half of it, before all the one in question

    bool operator==(const Candidate&) const = default;
};

/// Whether each is of the class.
using Answers = std::map<Spot, bool>;

constexpr int mostProposalsListed = 1000;
constexpr int mostMatchesListed = 200;

/// The open ones in all recordings, the model's and the imported.
std::vector<Candidate> findProposals(const Project& project, const std::optional<ModelInfo>& model, Id classId,
                                     bool surestFirst, Reporter& reporter);

/// The example itself, and then its matches.
std::vector<Candidate> findMatches(const Project& project, const std::optional<ModelInfo>& model,
                                   const SoundExample& example, Id classId);

/// Accepts and rejects, but passes over what has been labelled meanwhile. The new events get the band.
Edit answering(const Project& project, const Answers& answers, Id classId, std::optional<FrequencyBand> band);

} // namespace earmark
