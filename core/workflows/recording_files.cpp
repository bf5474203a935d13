#include "workflows/recording_files.h"

#include "audio/audio_files.h"
#include "audio/audio_info.h"
#include "base/error.h"
#include "base/files.h"
#include "base/ordered_tasks.h"
#include "project/splits.h"

#include <QCryptographicHash>

namespace earmark {
namespace {

/// From a few of the file's bytes. Unlike the fingerprint it needs no decoding, and a lossy file keeps it on a machine
/// whose decoder rounds differently.
QString stampOf(const QString& path)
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

Error changedAudio(const QString& path)
{
    return {path, QObject::tr("holds other audio than when it was added, so its labels no longer fit")};
}

std::vector<Recording> probeAll(const std::vector<AudioFile>& files, Reporter& reporter)
{
    std::vector<Recording> probed;
    OrderedTasks tasks;
    for (std::size_t index = 0; index < files.size(); ++index) {
        reporter.progress(QObject::tr("Reading audio"), static_cast<double>(index) / files.size());
        tasks.submit([&, &file = files[index]]() -> OrderedTasks::Continuation {
            try {
                return [&, info = probeAudio(file.path), stamp = stampOf(file.path)] {
                    if (!info.damage.isEmpty())
                        reporter.note(file.path + ": " + info.damage);
                    probed.push_back({0, file.name, normalisedPath(file.path), stamp, info.fingerprint, info.sampleRate,
                                      info.channels, info.length});
                };
            } catch (const Error& error) {
                return [&, message = error.message()] { reporter.failure(message); };
            }
        });
    }
    tasks.finish();
    reporter.progress(QObject::tr("Reading audio"), 1);
    return probed;
}

bool isSameAudio(const Recording& known, const Recording& found)
{
    return known.fingerprint == found.fingerprint || known.fileStamp == found.fileStamp;
}

Recording takeMatch(std::multimap<std::int64_t, Recording>& byLength, const Recording& found)
{
    const auto [first, last] = byLength.equal_range(found.length);
    const auto match = std::find_if(first, last, [&](const auto& entry) { return isSameAudio(entry.second, found); });
    return match == last ? Recording() : byLength.extract(match).mapped();
}

/// Returns the ids of the recordings that the files stand for, and whether each was in the project before.
std::map<Id, bool> store(Project& project, std::vector<Recording>& probed, const QString& group, AddSummary& summary,
                         Reporter& reporter)
{
    QHash<QString, Recording> byPath;
    std::multimap<std::int64_t, Recording> lostByLength;
    for (const Recording& recording : project.recordings()) {
        byPath[recording.path] = recording;
        if (!QFileInfo::exists(recording.path))
            lostByLength.emplace(recording.length, recording);
    }

    std::map<Id, bool> wasThere;
    for (Recording& recording : probed) {
        Recording known = byPath.value(recording.path);
        if (known.id != 0 && !isSameAudio(known, recording)) {
            reporter.failure(changedAudio(recording.path).message());
            continue;
        }
        if (known.id != 0) {
            recording.name = recording.path.endsWith('/' + known.name) ? known.name : recording.name;
            ++summary.alreadyThere;
        } else {
            known = takeMatch(lostByLength, recording);
            ++(known.id != 0 ? summary.relinked : summary.added);
        }
        recording.id = known.id;
        recording.group = group.isEmpty() ? known.group : group;
        recording.id = project.saveRecording(recording);
        byPath[recording.path] = recording;
        summary.firstRecording = wasThere.empty() ? recording.id : summary.firstRecording;
        wasThere.emplace(recording.id, known.id != 0);
    }
    return wasThere;
}

/// Keeps each family in one split. Naming a recording again moves its family; a new member joins its family.
void settleSplits(Project& project, const std::map<Id, bool>& named, std::optional<Split> wanted, Reporter& reporter)
{
    const auto recordings = project.recordings();
    const auto families = splitFamilies(recordings);
    std::map<std::size_t, std::vector<const Recording*>> members;
    for (std::size_t index = 0; index < recordings.size(); ++index)
        members[families[index]].push_back(&recordings[index]);

    for (const auto& [first, family] : members) {
        const auto isNamed = [&](const Recording* member) { return named.contains(member->id); };
        const auto newcomer = std::ranges::find_if(family, isNamed);
        if (newcomer == family.end())
            continue;
        const bool isMoved = wanted && std::ranges::any_of(family, [&](const Recording* member) {
                                 return isNamed(member) && named.at(member->id);
                             });
        const auto settled =
            std::ranges::find_if(family, [](const Recording* member) { return !member->splits.empty(); });
        const auto split = isMoved || settled == family.end() ? wanted : (*settled)->wholeSplit();
        if (wanted && split != wanted)
            reporter.note(QObject::tr("%1: shares the split of %2, which has the same audio or group")
                              .arg((*newcomer)->name, (*settled)->name));
        for (const Recording* member : family) {
            if (split && member->wholeSplit() != split)
                project.setSplits(member->fingerprint, {{member->whole(), *split}});
        }
    }
}

} // namespace

QString describe(const AddSummary& summary)
{
    QString text = QObject::tr("Recordings added: %1.").arg(summary.added);
    if (summary.relinked > 0)
        text += ' ' + QObject::tr("Found again: %1.").arg(summary.relinked);
    if (summary.alreadyThere > 0)
        text += ' ' + QObject::tr("Already there: %1.").arg(summary.alreadyThere);
    return text;
}

AddSummary addRecordings(const QString& projectPath, const QStringList& filesAndFolders, const AddOptions& options,
                         Reporter& reporter)
{
    // Fails before the slow part if this is not a project.
    if (QFileInfo(projectPath).size() > 0)
        Project::open(projectPath);
    const auto files = requireAudioFiles(filesAndFolders);

    AddSummary summary;
    auto probed = probeAll(files, reporter);
    if (probed.empty())
        return summary;
    Project project = Project::openOrCreate(projectPath);
    project.transaction([&] {
        settleSplits(project, store(project, probed, options.group, summary, reporter), options.split, reporter);
    });
    return summary;
}

void requireUnchangedAudio(const Recording& recording)
{
    if (!QFileInfo::exists(recording.path))
        throw Error(recording.path, QObject::tr("no such file; if it has moved, add it again to keep its labels"));
    if (stampOf(recording.path) != recording.fileStamp &&
        probeAudio(recording.path).fingerprint != recording.fingerprint)
        throw changedAudio(recording.path);
}

} // namespace earmark
