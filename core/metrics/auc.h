#pragma once

#include <optional>
#include <vector>

namespace earmark {

/// The exact area under the ROC curve; a tie counts as a half. Not set if either side is empty.
std::optional<double> areaUnderRoc(std::vector<float> scoresWherePresent, std::vector<float> scoresWhereAbsent);

} // namespace earmark
