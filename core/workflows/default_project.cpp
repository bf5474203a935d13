#include "workflows/default_project.h"

#include "base/error.h"
#include "base/files.h"
#include "project/project.h"

namespace earmark {
namespace {

bool holdsAudioOf(const QString& projectPath, const QString& folder)
{
    try {
        return std::ranges::any_of(Project::open(projectPath).recordings(),
                                   [&](const Recording& recording) { return recording.path.startsWith(folder + '/'); });
    } catch (const Error&) {
        return false;
    }
}

} // namespace

QString defaultProjectPath(const QString& audioFileOrFolder, const QDir& projectsFolder)
{
    const QFileInfo audio(audioFileOrFolder);
    const QDir folder(QFileInfo(audio.isDir() ? audio.filePath() : audio.path()).canonicalFilePath());
    const QString name = folder.isRoot() ? QObject::tr("Recordings") : folder.dirName();
    return firstFreePath(projectsFolder.filePath(name), ".earmark",
                         [&](const QString& existing) { return holdsAudioOf(existing, folder.path()); });
}

} // namespace earmark
