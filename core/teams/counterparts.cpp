#include "teams/counterparts.h"

#include "base/error.h"
#include "project/project.h"
#include "workflows/audio_links.h"
#include "workflows/import_plan.h"

namespace earmark {
namespace {

bool isAt(Recording recording, const QString& path)
{
    recording.path = path;
    try {
        requireUnchangedAudio(recording);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

const SoundClass* matchClass(const std::vector<SoundClass>& mine, const SoundClass& theirs)
{
    for (const QString& name : QStringList(theirs.name) + theirs.formerNames) {
        if (const SoundClass* known = classKnownAs(mine, name))
            return known;
    }
    return nullptr;
}

AudioPlaces::AudioPlaces(const std::vector<Recording>& mine, const QDir& myFolder, const QDir& theirFolder)
    : m_myFolder(myFolder), m_theirFolder(theirFolder)
{
    for (const Recording& recording : mine)
        m_taken.insert(normalisedPath(recording.path));
}

QString AudioPlaces::placeOf(const Recording& theirs)
{
    const QString beside =
        normalisedPath(QDir::cleanPath(m_myFolder.filePath(m_theirFolder.relativeFilePath(theirs.path))));
    for (const QString& path : {beside, normalisedPath(theirs.path)}) {
        if (!m_taken.contains(path) && isAt(theirs, path))
            return *m_taken.insert(path);
    }
    const QFileInfo file(beside);
    QString path = beside;
    for (int number = 1; m_taken.contains(path) || QFileInfo::exists(path); ++number)
        path = file.dir().filePath(QString("merged-%1/").arg(number) + file.fileName());
    return *m_taken.insert(path);
}

} // namespace earmark
