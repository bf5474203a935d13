#pragma once

#include "batch/npy_writer.h"
#include "model/model_file.h"

#include <memory>

namespace earmark {

/// A folder with a NumPy file for each recording, of its frames' scores or embeddings. Throws an Error.
class ArrayFolder {
public:
    enum class Kind { Scores, Embeddings };

    /// Refuses a folder that holds other arrays. Takes the names of all recordings, in any shard.
    ArrayFolder(QString folder, Kind kind, const ModelInfo& model, const QStringList& recordingNames);

    /// Throws an Error if the folder has the array of other audio under that recording's name.
    bool has(qsizetype recording, const QString& audioPath) const;

    /// Takes the scores, with the embeddings in the columns after them. Going on to another recording drops what has
    /// not ended.
    void add(qsizetype recording, const QString& audioPath, const FrameMatrix<float>& frames, bool isLast);

private:
    QString pathOf(qsizetype recording) const { return m_folder + '/' + m_fileNames[recording]; }

    QString m_folder;
    Kind m_kind;
    int m_classCount;
    QStringList m_fileNames;
    qsizetype m_current = -1;
    std::unique_ptr<NpyWriter> m_writer;
};

} // namespace earmark
