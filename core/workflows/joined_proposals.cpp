#include "workflows/joined_proposals.h"

namespace earmark {

std::vector<Proposal> joinedProposals(std::vector<Proposal> ofModel, const std::vector<ImportedProposal>& imported)
{
    const auto startOf = [](const Proposal& proposal) { return proposal.span.start; };
    const auto own = std::ssize(ofModel);
    for (const ImportedProposal& other : imported) {
        const auto alongside =
            std::ranges::equal_range(ofModel.begin(), ofModel.begin() + own, other.span.start, {}, startOf);
        const auto isSame = [&](const Proposal& proposal) {
            return proposal.classId == other.classId && proposal.span == other.span;
        };
        if (std::ranges::none_of(alongside, isSame))
            ofModel.push_back({other.classId, other.span, other.confidence});
    }
    std::ranges::inplace_merge(ofModel, ofModel.begin() + own, {}, startOf);
    return ofModel;
}

} // namespace earmark
