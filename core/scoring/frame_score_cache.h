#pragma once

#include "base/reporter.h"
#include "learning/engine.h"
#include "model/model_file.h"
#include "project/recording.h"

namespace earmark {

/// A model's exact frame scores in the user's cache folder, by its checksum and the audio's fingerprint. The timeline's
/// predictions are rounded, which would change an AUC.
class FrameScoreCache {
public:
    /// Reads the model's header. Throws an Error that names the file.
    explicit FrameScoreCache(const QString& modelPath, const ComputeSettings& compute = {});

    const QString& modelPath() const { return m_modelPath; }
    const ModelInfo& model() const { return m_model; }

    bool has(const Recording& recording) const;

    /// Throws an Error if the scores are not there.
    FrameMatrix<float> read(const Recording& recording) const;
    void write(const Recording& recording, const FrameMatrix<float>& scores) const;

    /// Runs the model on those that are missing, and so is not for the window's process. Throws an Error if any of
    /// them cannot be read.
    void fill(const std::vector<Recording>& recordings, Reporter& reporter) const;

private:
    QString keyOf(const Recording& recording) const;

    QString m_modelPath;
    ModelInfo m_model;
    ComputeSettings m_compute;
};

} // namespace earmark
