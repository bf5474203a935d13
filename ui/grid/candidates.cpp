#include "grid/candidates.h"

#include "workflows/joined_proposals.h"
#include "workflows/prediction_cache.h"

#include <QObject>

namespace earmark {
namespace {

/// Reads the labels of each recording once.
class LabelLookup {
public:
    LabelLookup(const Project& project, Id classId) : m_project(project), m_classId(classId) {}

    Candidate candidateAt(const Spot& spot, double score)
    {
        if (!m_known.contains(spot.recordingId))
            m_known[spot.recordingId] = read(spot.recordingId);
        const Known& known = m_known[spot.recordingId];
        const auto coversHalf = [&spot](const SampleSpans& spans) {
            return 2 * spans.within(spot.span).length() >= spot.span.length();
        };
        Candidate candidate{spot, score, !coversHalf(known.forClass)};
        for (const auto& [classId, spans] : known.present) {
            if ((candidate.labelledAs == 0 || classId == m_classId) && coversHalf(spans))
                candidate.labelledAs = classId;
        }
        return candidate;
    }

private:
    struct Known {
        SampleSpans forClass;
        std::map<Id, SampleSpans> present;
    };

    Known read(Id recordingId) const
    {
        const RecordingLabels labels = m_project.labels(recordingId);
        Known known{m_classId != 0 ? labels.known(m_classId) : SampleSpans()};
        for (const Event& event : labels.events) {
            if (!known.present.contains(event.classId))
                known.present[event.classId] = labels.present(event.classId);
        }
        return known;
    }

    const Project& m_project;
    Id m_classId;
    std::map<Id, Known> m_known;
};

} // namespace

std::vector<Candidate> findProposals(const Project& project, const std::optional<ModelInfo>& model, Id classId,
                                     bool surestFirst, Reporter& reporter)
{
    const std::vector<SoundClass> classes = project.classes();
    const std::vector<Recording> recordings = project.recordings();
    std::vector<Candidate> found;
    for (double done = 0; const Recording& recording : recordings) {
        reporter.progress(QObject::tr("Collecting proposals"), done++ / static_cast<double>(recordings.size()));
        LabelLookup lookup(project, classId);
        const auto prediction = model ? cachedPrediction(*model, recording, classes) : std::nullopt;
        for (const Proposal& proposal : joinedProposals(prediction ? prediction->proposals : std::vector<Proposal>(),
                                                        project.importedProposals(recording.id))) {
            if (proposal.classId == classId)
                found.push_back(lookup.candidateAt({recording.id, proposal.span}, proposal.confidence));
        }
    }
    std::erase_if(found, [](const Candidate& candidate) { return !candidate.isOpen; });
    std::ranges::stable_sort(found, {}, [&](const Candidate& one) { return surestFirst ? -one.score : one.score; });
    found.resize(std::min<std::size_t>(found.size(), mostProposalsListed));
    return found;
}

std::vector<Candidate> findMatches(const Project& project, const std::optional<ModelInfo>& model,
                                   const SoundExample& example, Id classId)
{
    LabelLookup lookup(project, classId);
    std::vector<Candidate> found = {lookup.candidateAt({example.recordingId, example.span}, 1)};
    for (const SimilarSound& match : findSimilarSounds(example, project.recordings(), model, mostMatchesListed))
        found.push_back(lookup.candidateAt({match.recordingId, match.span}, match.similarity));
    return found;
}

Edit answering(const Project& project, const Answers& answers, Id classId, std::optional<FrequencyBand> band)
{
    LabelLookup lookup(project, classId);
    Edit edit;
    for (const auto& [spot, isOfClass] : answers) {
        if (lookup.candidateAt(spot, 0).labelledAs != classId)
            edit.append((isOfClass ? acceptance : rejection)(spot.recordingId, {{classId, spot.span}}));
    }
    for (Event& event : edit.added.events)
        event.band = band;
    return edit;
}

} // namespace earmark
