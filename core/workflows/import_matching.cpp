#include "workflows/import_matching.h"

#include "labels/file_names.h"
#include "workflows/audio_links.h"

#include <QSet>

#include <cmath>

namespace earmark {
namespace {

constexpr double toleratedLengthDifferenceSeconds = 1;

QString lastFolder(const QString& path)
{
    const QString downward = downwardPath(path);
    return downward.contains('/') ? downward.section('/', -2, -2) : QString();
}

QString objectionTo(const Recording& recording, const NamedAudio& named, const FileLabels& file,
                    const QSet<QString>& projectFolders)
{
    if (const QString folder = lastFolder(named.name);
        folder != lastFolder(recording.path) && projectFolders.contains(folder))
        return QObject::tr("%1 is not in the project's folder “%2”").arg(recording.name, folder);
    if (file.duration && std::abs(*file.duration - recording.duration()) > toleratedLengthDifferenceSeconds)
        return QObject::tr("it lasts %1 s, but %2 lasts %3 s")
            .arg(QString::number(*file.duration), recording.name, QString::number(recording.duration()));
    return misfit(named, recording);
}

/// A file of the recording's name, where the label file points, that holds something else: the labels are that one's.
QString otherAudioAt(const Recording& recording, const FileLabels& file, const QString& labelPath)
{
    const QDir folder(QFileInfo(labelPath).dir().filePath(QFileInfo(file.fileName).path()));
    const QFileInfo audio(folder.filePath(QFileInfo(recording.path).fileName()));
    if (!audio.isFile() || !audio.isReadable() || normalisedPath(audio.filePath()) == recording.path ||
        fileStampOf(audio.filePath()) == recording.fileStamp)
        return {};
    return QObject::tr("%1 is another file than %2").arg(QDir::cleanPath(audio.filePath()), recording.path);
}

/// As train/a.wav is for train.tsv.
bool isInFolderNamedLike(const QString& labelPath, const Recording& recording)
{
    const QFileInfo table(normalisedPath(labelPath));
    return recording.path.startsWith(table.path() + '/' + table.completeBaseName() + '/');
}

struct Claim {
    NamedAudio* named;
    bool isLoose;
    QString folder;
};

/// One label file names a recording once. Several may name it, but then not in different folders.
bool yieldsTo(const Claim& claim, const Claim& rival, const QString& ownFolder)
{
    if (claim.named->source == rival.named->source)
        return claim.named != rival.named && (claim.isLoose || !rival.isLoose);
    return claim.isLoose && claim.folder != ownFolder && !rival.folder.isEmpty() && claim.folder != rival.folder;
}

void settle(const std::vector<Claim>& claims, const Recording& recording)
{
    const QString ownFolder = lastFolder(recording.path);
    for (const Claim& claim : claims) {
        const auto rival =
            std::ranges::find_if(claims, [&](const Claim& other) { return yieldsTo(claim, other, ownFolder); });
        if (rival == claims.end())
            claim.named->match = recording.id;
        else
            claim.named->reason = QObject::tr("both “%1” and “%2” fit the recording %3")
                                      .arg(rival->named->name, claim.named->name, recording.name);
    }
}

} // namespace

void matchRecordings(ImportInput& input, const RecordingLookup& lookup)
{
    QSet<QString> projectFolders;
    for (const Recording& recording : input.recordings)
        projectFolders.insert(lastFolder(recording.path));

    std::map<const Recording*, std::vector<Claim>> claims;
    for (NamedAudio& named : input.audio) {
        const FileLabels& file = input.labelsOf(named);
        const QString& path = input.sources[named.source].path;
        const RecordingMatch found =
            file.fileName.isEmpty() ? lookup.matchLabelName(named.name, path) : lookup.matchAudioName(named.name, path);
        named.reason = found.ambiguity;
        named.isAmbiguous = !found.ambiguity.isEmpty();
        if (found.recording != nullptr && found.isLoose)
            named.reason = objectionTo(*found.recording, named, file, projectFolders);
        if (found.recording != nullptr && named.reason.isEmpty() && !isInFolderNamedLike(path, *found.recording))
            named.reason = otherAudioAt(*found.recording, file, path);
        if (found.recording != nullptr && named.reason.isEmpty())
            claims[found.recording].push_back({&named, found.isLoose, lastFolder(named.name)});
    }
    for (const auto& [recording, rivals] : claims)
        settle(rivals, *recording);
}

} // namespace earmark
