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

std::vector<std::optional<std::size_t>> matchRecordings(const std::vector<Recording>& mine,
                                                        const std::vector<Recording>& theirs)
{
    // Paths and names only tell identical audio apart. A lossy file may decode a little differently on another machine,
    // but its stamp stays.
    using Key = QString (*)(const Recording&);
    const std::array<Key, 4> keys = {
        [](const Recording& one) -> QString { return one.fingerprint + ' ' + one.path; },
        [](const Recording& one) -> QString { return one.fingerprint + ' ' + QFileInfo(one.name).fileName(); },
        [](const Recording& one) { return QString::fromLatin1(one.fingerprint); },
        [](const Recording& one) { return one.fileStamp; }};

    std::vector<std::optional<std::size_t>> matches(theirs.size());
    std::vector<bool> isUsed(mine.size());
    for (const Key key : keys) {
        std::multimap<std::pair<int, QString>, std::size_t> unused;
        for (std::size_t own = 0; own < mine.size(); ++own) {
            if (!isUsed[own] && !key(mine[own]).isEmpty())
                unused.emplace(std::pair(mine[own].sampleRate, key(mine[own])), own);
        }
        for (std::size_t other = 0; other < theirs.size(); ++other) {
            const std::pair wanted(theirs[other].sampleRate, key(theirs[other]));
            if (const auto found = unused.lower_bound(wanted);
                !matches[other] && found != unused.end() && found->first == wanted) {
                matches[other] = unused.extract(found).mapped();
                isUsed[*matches[other]] = true;
            }
        }
    }
    return matches;
}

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
