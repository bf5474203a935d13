#pragma once

#include "scoring/places.h"
#include "scoring/score_sheet.h"

namespace earmark {

/// Two models' scores on the same recordings and resamples.
struct ModelPair {
    std::array<QString, 2> names;
    std::array<ScoreSheet, 2> sheets;
    FoundPlaces differences; ///< Where exactly one of the two is wrong, the longest first
};

/// From the caches, which must have the scores. Only one model's frames are in memory at a time.
ModelPair scorePair(const TimedReference& reference, const FrameScoreCache& first, const FrameScoreCache& second,
                    const ScoreSettings& settings, Reporter& reporter);

/// For each measure in turn, a row for each line of the sheets, and a panel. A single one is named only in its panel.
ReportSection pairSection(const ModelPair& pair, std::span<const ScoreMeasure> measures);

} // namespace earmark
