#pragma once

#include "audio/audio_files.h"
#include "base/reporter.h"
#include "labels/label_table.h"
#include "model/model_file.h"
#include "model/tagger.h"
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

    const ModelInfo& info() const { return m_info; }

    /// Files come in order. One that cannot be read is reported, and its sink never gets isLast.
    void scoreFiles(const QStringList& paths, const FileSink& sink, Reporter& reporter) const;

    enum class Output { Events, Tags };

    /// Lists every file that could be read, whether or not anything is found in it.
    LabelTable detect(std::vector<AudioFile> files, Reporter& reporter, Output output = Output::Events) const;

private:
    ModelInfo m_info;
    std::unique_ptr<Scorer> m_scorer;
};

/// Throws an Error that names the file and the cause.
std::unique_ptr<Inspector> loadInspector(const QString& modelPath);

} // namespace earmark
