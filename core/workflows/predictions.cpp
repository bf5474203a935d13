#include "workflows/predictions.h"

namespace earmark {

void markReviewed(std::vector<Proposal>& proposals, const RecordingLabels& labels)
{
    std::map<Id, SampleSpans> known;
    for (Proposal& proposal : proposals) {
        if (!known.contains(proposal.classId))
            known[proposal.classId] = labels.known(proposal.classId);
        proposal.isOpen = 2 * known[proposal.classId].within(proposal.span).length() < proposal.span.length();
    }
}

Edit rejection(Id recordingId, const std::vector<Proposal>& proposals)
{
    Edit edit;
    for (const Proposal& proposal : proposals)
        edit.added.checked.push_back({recordingId, proposal.classId, proposal.span});
    return edit;
}

Edit acceptance(Id recordingId, const std::vector<Proposal>& proposals)
{
    Edit edit = rejection(recordingId, proposals);
    const QString author = currentAuthor();
    for (const Proposal& proposal : proposals) {
        edit.added.events.push_back({.recordingId = recordingId,
                                     .classId = proposal.classId,
                                     .span = proposal.span,
                                     .author = author,
                                     .origin = Origin::Accepted});
    }
    return edit;
}

} // namespace earmark
