#pragma once

#include "scoring/annotators.h"
#include "scoring/score_sheet.h"

namespace earmark {

// The sections that `analyze` writes. Where the labels allow no scores, a section says why.

/// These two run the models where their scores are not in the cache yet.
std::vector<ReportSection> modelSections(const Project& project, const FrameScoreCache& model, Split split,
                                         const ScoreSettings& settings, Reporter& reporter);
std::vector<ReportSection> pairSections(const Project& project, const FrameScoreCache& first,
                                        const FrameScoreCache& second, Split split, const ScoreSettings& settings,
                                        Reporter& reporter);

/// The table alone, as the window shows it too.
ReportSection annotatorSection(const AnnotatorComparison& annotators, const ScoreSettings& settings,
                               Reporter& reporter);
std::vector<ReportSection> annotatorSections(const AnnotatorComparison& annotators, const ScoreSettings& settings,
                                             Reporter& reporter);

/// How misses and false alarms are found and ranked.
QString describeMistakes();

} // namespace earmark
