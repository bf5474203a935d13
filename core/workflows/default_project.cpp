#include "workflows/default_project.h"

#include "audio/audio_files.h"
#include "base/error.h"
#include "base/files.h"
#include "workflows/audio_links.h"

namespace earmark {
namespace {

bool hasRecording(const QString& projectPath, const std::function<bool(const Recording&)>& fits)
{
    try {
        return std::ranges::any_of(Project::open(projectPath).recordings(), fits);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

QString defaultProjectPath(const QString& audioFileOrFolder, const QDir& projectsFolder)
{
    const QString first = normalisedPath(requireAudioFiles({audioFileOrFolder}).front().path);
    const QString stamp = QFileInfo(first).isReadable() ? fileStampOf(first) : QString();
    const auto isNeighbourOrFormerSelf = [&, folder = QFileInfo(first).path()](const Recording& recording) {
        return QFileInfo(recording.path).path() == folder ||
               (recording.fileStamp == stamp && !QFileInfo::exists(recording.path));
    };
    for (const QFileInfo& project : projectsFolder.entryInfoList({"*.earmark"}, QDir::Files, QDir::Time)) {
        if (hasRecording(project.filePath(), isNeighbourOrFormerSelf))
            return project.filePath();
    }

    const QFileInfo audio(audioFileOrFolder);
    const QDir folder(QFileInfo(audio.isDir() ? audio.filePath() : audio.path()).canonicalFilePath());
    const QString name = folder.isRoot() ? "Recordings" : folder.dirName();
    return firstFreePath(projectsFolder.filePath(name), ".earmark", [&](const QString& existing) {
        return hasRecording(existing,
                            [&](const Recording& recording) { return recording.path.startsWith(folder.path() + '/'); });
    });
}

} // namespace earmark
