#pragma once

#include "scoring/score_sheet.h"
#include "workspace/analysis_page.h"

namespace earmark {

/// What a page's work gets. The scores of all of its models are in the cache.
struct ScoringInput {
    TimedReference reference;
    std::vector<FrameScoreCache> models;
    ScoreSettings settings;

    ScoredSplit scoreFirst(Reporter& reporter) const { return {reference, models.front(), reporter}; }
};

/// A page about frame scores. It has a child command fill the cache where needed, and follows each edit by itself.
class ModelPage : public AnalysisPage {
    Q_OBJECT

public:
    using AnalysisPage::AnalysisPage;

protected:
    /// Runs on another thread, and returns what shows its result on the page's.
    using Work = std::function<std::function<void()>(const ScoringInput&, Reporter&)>;

    void score(const QStringList& modelPaths, const Work& work);
    void followEdit() override;

private:
    void attemptScoring(const QStringList& modelPaths, const Work& work, int fillsLeft);

    bool m_isFilling = false;
};

/// The subject's segment length, for a page's row of controls. The page computes again when it changes.
QWidget* makeSegmentChooser(AnalysisPage& page);

} // namespace earmark
