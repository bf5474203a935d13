#pragma once

#include "base/reporter.h"
#include "model/model_file.h"
#include "workflows/scoring_pipeline.h"

namespace earmark {

/// A model file, loaded and ready to run.
class Detector {
public:
    /// Called as the scores of one file arrive. The duration is that of the whole file once isLast is set.
    using FileSink =
        std::function<void(std::size_t file, const FrameMatrix<float>& scores, bool isLast, double duration)>;

    /// Throws an Error that names the file and the cause. Shown layers are for scoreFiles() alone, whose sink then gets
    /// their outputs after the scores.
    Detector(const QString& modelPath, const ComputeSettings& compute, const std::vector<int>& shownLayers = {});

    const ModelInfo& info() const { return m_model->info; }
    const Model& model() const { return *m_model; }
    const ComputeSettings& compute() const { return m_compute; }
    const std::shared_ptr<const FrontEnd>& frontEnd() const { return m_frontEnd; }

    /// The same model, with other layers shown.
    Detector showing(const std::vector<int>& shownLayers) const;

    /// How reading a file went.
    struct Reading {
        int sampleRate = 0;
        QString damage; ///< Why only a part could be used
        QString error;  ///< Why it has no scores
    };
    using ReadingSink = std::function<void(std::size_t file, const Reading& reading)>;

    /// Files come in order. One that cannot be read is reported, and its sink never gets isLast. Any other's reading
    /// comes before its last scores.
    void scoreFiles(const QStringList& paths, const FileSink& sink, Reporter& reporter,
                    const ReadingSink& onRead = {}) const;

private:
    void makeScorer(const std::vector<int>& shownLayers);

    std::shared_ptr<const Model> m_model;
    ComputeSettings m_compute;
    std::shared_ptr<const Scorer> m_scorer;
    std::shared_ptr<const FrontEnd> m_frontEnd;
};

// Both throw an Error that names the file and the cause.
std::unique_ptr<Inspector> loadInspector(const QString& modelPath);
std::shared_ptr<const FrontEnd> loadFrontEnd(const QString& modelPath, const ComputeSettings& compute);

} // namespace earmark
