#include "workflows/audio_links.h"

#include "audio/audio_files.h"
#include "audio/audio_info.h"
#include "base/error.h"
#include "base/files.h"

#include <QCryptographicHash>

namespace earmark {
namespace {

const QByteArray provisionalPrefix = "provisional-";

qint64 sizeIn(const QString& fileStamp)
{
    return fileStamp.section('-', 0, 0).toLongLong();
}

bool holdsAudioOf(const Recording& recording, const QString& path)
{
    return fileStampOf(path) == recording.fileStamp || probeAudio(path).fingerprint == recording.fingerprint;
}

/// Collects the moves of one search, and gives no file to two recordings.
class Relinking {
public:
    explicit Relinking(const std::vector<Recording>& recordings)
    {
        for (const Recording& recording : recordings) {
            if (QFileInfo::exists(recording.path))
                m_taken.insert(recording.path);
            else
                missing.push_back(recording);
        }
    }

    bool tryPaths(const Recording& recording, const QStringList& candidates)
    {
        for (const QString& candidate : candidates) {
            if (!QFileInfo(candidate).isFile() || m_taken.contains(normalisedPath(candidate)))
                continue;
            try {
                if (holdsAudioOf(recording, candidate)) {
                    move(recording, normalisedPath(candidate));
                    return true;
                }
            } catch (const Error&) {
                continue;
            }
        }
        return false;
    }

    std::vector<Recording> missing;
    Edit edit;

private:
    void move(const Recording& recording, const QString& path)
    {
        Recording moved = recording;
        moved.path = path;
        moved.fileStamp = fileStampOf(path);
        if (!path.endsWith('/' + moved.name))
            moved.name = QFileInfo(path).fileName();
        edit.append({{.recordings = {recording}}, {.recordings = {moved}}});
        m_taken.insert(path);
    }

    QSet<QString> m_taken;
};

/// Where a folder may be now if one of its names was changed, or if it went one level up or down.
QStringList likelyPlacesOf(const QString& folder, const QString& projectFolder)
{
    QString standing = folder;
    while (!QFileInfo::exists(standing) && standing != QFileInfo(standing).path())
        standing = QFileInfo(standing).path();
    const QString lost = QDir(standing).relativeFilePath(folder);

    QStringList places = {standing, standing + "/../" + lost, projectFolder, projectFolder + '/' + lost};
    for (const QFileInfo& sibling : QDir(standing).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        places << sibling.filePath() + '/' + lost.section('/', 1) << sibling.filePath() + '/' + lost;
    places.removeIf([](const QString& place) { return !QFileInfo::exists(place); });
    return places;
}

void completeProvisional(Project& project, Id recordingId, const AudioInfo& audio)
{
    project.transaction([&] {
        const auto recordings = project.recordings();
        const auto found = std::ranges::find(recordings, recordingId, &Recording::id);
        if (found == recordings.end())
            return;
        Recording complete = *found;
        complete.fingerprint = audio.fingerprint;
        complete.length = audio.length;
        project.saveRecording(complete);
        const bool twinHasSplit = std::ranges::any_of(recordings, [&](const Recording& other) {
            return other.fingerprint == audio.fingerprint && !other.splits.empty();
        });
        if (found->wholeSplit() && !twinHasSplit)
            project.setSplits(audio.fingerprint, {{complete.whole(), *found->wholeSplit()}});
    });
}

} // namespace

QString fileStampOf(const QString& path)
{
    constexpr int places = 8;
    constexpr qint64 bytesPerPlace = 8192;
    QFile file(path);
    openForReading(file);
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (int place = 0; place < places; ++place) {
        file.seek(file.size() * place / places);
        hash.addData(file.read(bytesPerPlace));
    }
    return QString::number(file.size()) + '-' + hash.result().toHex();
}

QByteArray provisionalFingerprint(const QString& fileStamp)
{
    return provisionalPrefix + fileStamp.toLatin1();
}

void requireUnchangedAudio(const Recording& recording)
{
    if (!QFileInfo::exists(recording.path))
        throw Error(recording.path, QObject::tr("no such file; if it has moved, add it again to keep its labels"));
    if (!holdsAudioOf(recording, recording.path))
        throw Error(
            recording.path,
            QObject::tr(
                "holds other audio than when it was added, so its labels may not fit; see earmark add --keep-labels"));
}

std::set<Id> reconnectAudio(Project& project, Reporter& reporter)
{
    Relinking relinking(project.recordings());
    QHash<QString, QStringList> placesByFolder;
    std::set<Id> stillMissing;
    for (const Recording& recording : relinking.missing) {
        reporter.progress(QObject::tr("Looking for moved audio"), 0);
        const QFileInfo file(recording.path);
        if (!placesByFolder.contains(file.path()))
            placesByFolder[file.path()] = likelyPlacesOf(file.path(), QFileInfo(project.path()).absolutePath());
        QStringList candidates = placesByFolder[file.path()];
        for (QString& candidate : candidates)
            candidate += '/' + file.fileName();
        if (!relinking.tryPaths(recording, candidates))
            stillMissing.insert(recording.id);
    }
    if (!relinking.edit.isEmpty()) {
        project.apply(relinking.edit);
        reporter.note(QObject::tr("Recordings found in a new place: %1.").arg(relinking.edit.added.recordings.size()));
    }

    for (const Recording& recording : project.recordings()) {
        if (!recording.fingerprint.startsWith(provisionalPrefix) || stillMissing.contains(recording.id))
            continue;
        const AudioInfo audio = probeAudio(recording.path);
        if (!audio.damage.isEmpty())
            reporter.note(recording.path + ": " + audio.damage);
        completeProvisional(project, recording.id, audio);
    }
    return stillMissing;
}

Edit relinkFrom(Project& project, const QString& folder, Reporter& reporter)
{
    reporter.progress(QObject::tr("Listing audio"), 0);
    QHash<QString, QStringList> byStem;
    QHash<qint64, QStringList> bySize;
    for (const AudioFile& file : findAudioFiles({folder})) {
        byStem[QFileInfo(file.path).completeBaseName()].append(file.path);
        bySize[QFileInfo(file.path).size()].append(file.path);
    }

    // A recorder's files often share one size, so each is stamped once rather than once for each recording.
    Relinking relinking(project.recordings());
    QHash<QString, QStringList> byStamp;
    int done = 0;
    for (const Recording& recording : relinking.missing) {
        reporter.progress(QObject::tr("Comparing audio"), static_cast<double>(done++) / relinking.missing.size());
        if (relinking.tryPaths(recording, byStem.value(QFileInfo(recording.path).completeBaseName())))
            continue;
        for (const QString& path : bySize.take(sizeIn(recording.fileStamp))) {
            if (QFileInfo(path).isReadable())
                byStamp[fileStampOf(path)].append(path);
        }
        relinking.tryPaths(recording, byStamp.value(recording.fileStamp));
    }
    return project.apply(relinking.edit);
}

} // namespace earmark
