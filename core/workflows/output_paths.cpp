#include "workflows/output_paths.h"

#include "audio/audio_files.h"
#include "base/error.h"
#include "base/files.h"

#include <QFileInfo>

namespace earmark {

FileKind kindOfFile(const QString& path)
{
    QFile file(path);
    openForReading(file);
    const QByteArray start = file.read(16);
    if (start.startsWith("SQLite format 3"))
        return FileKind::Project;
    // The high half of the header's length, and then its first character.
    return start.mid(4, 5) == QByteArray("\0\0\0\0{", 5) ? FileKind::Model : FileKind::Other;
}

bool isMeantAsProject(const QString& path)
{
    return path.endsWith(".earmark") || kindOfFile(path) == FileKind::Project;
}

void requireModelOutput(const QString& path)
{
    if (QFileInfo(path).size() > 0 && kindOfFile(path) != FileKind::Model)
        throw Error(path, QObject::tr("exists and is not a model, so it will not be replaced"));
    requireWritable(path);
}

void requireLabelOutput(const QString& path)
{
    const QFileInfo file(path);
    if (file.isDir())
        return;
    if (file.size() > 0 && (kindOfFile(path) != FileKind::Other || audioExtensions().contains(file.suffix().toLower())))
        throw Error(path, QObject::tr("is a project, a model or a recording, so it will not be replaced by labels"));
    requireWritable(path.endsWith('/') ? path.chopped(1) : path);
}

} // namespace earmark
