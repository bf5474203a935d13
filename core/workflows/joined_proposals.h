#pragma once

#include "workflows/predictions.h"

namespace earmark {

/// Takes and gives them by start. One that was loaded from a batch of the same model is there only once.
std::vector<Proposal> joinedProposals(std::vector<Proposal> ofModel, const std::vector<ImportedProposal>& imported);

} // namespace earmark
