#pragma once

#include "labels/label_table.h"
#include "model/model_file.h"
#include "model/tagger.h"

#include <QTemporaryFile>

namespace earmark {

/// Turns one recording's scores after another into its tags and its events, each with its mean score.
class ScoredFindings {
public:
    explicit ScoredFindings(ModelInfo model);

    /// Drops what has not been finished.
    void begin();

    /// Columns after those of the classes are ignored.
    void add(const FrameMatrix<float>& scores);

    FileLabels finish(double duration);

private:
    double meanScore(const FoundEvent& event);
    void require(bool hasSucceeded) const;

    ModelInfo m_model;
    std::unique_ptr<Finder> m_finder;

    /// An event is known only after its end, and a week of scores would fill the memory.
    QTemporaryFile m_levels;
};

} // namespace earmark
