#include "batch/array_folder.h"

#include "base/error.h"
#include "base/files.h"
#include "batch/source_mark.h"
#include "labels/output_folder.h"
#include "labels/recording_paths.h"
#include "workflows/audio_links.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace earmark {

ArrayFolder::ArrayFolder(QString folder, Kind kind, const ModelInfo& model, const QStringList& recordingNames)
    : m_folder(std::move(folder)),
      m_kind(kind),
      m_classCount(static_cast<int>(model.classes.size())),
      m_fileNames(labelPathsFor(recordingNames, "npy"))
{
    const QJsonObject description{{"kind", kind == Kind::Scores ? "scores" : "embeddings"},
                                  {"classes", QJsonArray::fromStringList(model.classes)},
                                  {"frame_rate", model.architecture.frameRate},
                                  {"weights_md5", QString::fromLatin1(model.checksum)}};
    const QString path = m_folder + "/arrays.json";
    constexpr qint64 largestDescription = 16 << 20;
    if (!QFileInfo::exists(path)) {
        makeFolder(m_folder);
        writeAtomically(path, QJsonDocument(description).toJson());
    } else if (QJsonDocument::fromJson(readWholeFile(path, largestDescription)).object() != description) {
        throw Error(m_folder, QObject::tr("holds the arrays of another model or of another kind; choose a new folder"));
    }
}

bool ArrayFolder::has(qsizetype recording, const QString& audioPath) const
{
    const SourceMark mark(m_folder, m_fileNames[recording]);
    if (!mark.exists() || !QFileInfo(audioPath).isReadable())
        return false;
    mark.requireNoOtherSource(fileStampOf(audioPath));
    return QFileInfo::exists(pathOf(recording));
}

void ArrayFolder::add(qsizetype recording, const QString& audioPath, const FrameMatrix<float>& frames, bool isLast)
{
    const int first = m_kind == Kind::Scores ? 0 : m_classCount;
    const int count = m_kind == Kind::Scores ? m_classCount : frames.width - m_classCount;
    if (std::exchange(m_current, recording) != recording) {
        makeFolder(QFileInfo(pathOf(recording)).path());
        m_writer = std::make_unique<NpyWriter>(pathOf(recording), count);
    }
    for (std::int64_t frame = 0; frame < frames.frames(); ++frame)
        m_writer->appendRow(frames.rows(frame, 1).subspan(first, count));
    if (!isLast)
        return;
    SourceMark(m_folder, m_fileNames[recording]).set(fileStampOf(audioPath), {m_fileNames[recording]});
    m_writer->commit();
}

} // namespace earmark
