#include "workflows/recording_files.h"

#include "audio/audio_files.h"
#include "audio/audio_info.h"
#include "audio/decoder.h"
#include "base/error.h"
#include "base/ordered_tasks.h"
#include "project/splits.h"
#include "workflows/folder_tags.h"

#include <cmath>

namespace earmark {
namespace {

/// A shorter file is decoded too quickly for anyone to wait.
constexpr double shortestProvisionalSeconds = 120;

struct ProbedFile {
    Recording recording;
    QString damage;
};

ProbedFile probe(const AudioFile& file, const QHash<QString, Recording>& known, bool mayBeProvisional)
{
    Recording recording{0, file.name, normalisedPath(file.path), fileStampOf(file.path)};
    if (const Recording same = known.value(recording.path); same.fileStamp == recording.fileStamp)
        return {same, {}};

    AudioInfo audio;
    if (mayBeProvisional && !known.contains(recording.path)) {
        if (const Decoder decoder(file.path); decoder.estimatedDuration() >= shortestProvisionalSeconds)
            audio = {decoder.sourceRate(),
                     decoder.sourceChannels(),
                     std::llround(decoder.estimatedDuration() * decoder.sourceRate()),
                     provisionalFingerprint(recording.fileStamp),
                     {}};
    }
    if (audio.length == 0)
        audio = probeAudio(file.path);
    recording.fingerprint = audio.fingerprint;
    recording.sampleRate = audio.sampleRate;
    recording.channels = audio.channels;
    recording.length = audio.length;
    return {recording, audio.damage};
}

std::vector<Recording> probeAll(const std::vector<AudioFile>& files, const std::vector<Recording>& stored,
                                bool mayBeProvisional, Reporter& reporter)
{
    QHash<QString, Recording> known;
    for (const Recording& recording : stored) {
        known[recording.path] = recording;
        // Only the true fingerprint can tell whether this is one that went missing.
        mayBeProvisional = mayBeProvisional && QFileInfo::exists(recording.path);
    }

    std::vector<Recording> probed;
    OrderedTasks tasks;
    for (std::size_t index = 0; index < files.size(); ++index) {
        reporter.progress(QObject::tr("Reading audio"), static_cast<double>(index) / files.size());
        tasks.submit([&, &file = files[index]]() -> OrderedTasks::Continuation {
            try {
                return [&, found = probe(file, known, mayBeProvisional)] {
                    if (!found.damage.isEmpty())
                        reporter.note(file.path + ": " + found.damage);
                    probed.push_back(found.recording);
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

/// Runs the change in one transaction, and returns it as an edit.
Edit changeRecordings(Project& project, const std::function<void()>& change)
{
    Edit edit;
    project.transaction([&] {
        const auto before = project.recordings();
        change();
        const auto after = project.recordings();
        // Both are in the order of their ids, and new ones come last.
        for (std::size_t index = 0; index < after.size(); ++index) {
            if (index < before.size() && before[index] == after[index])
                continue;
            if (index < before.size())
                edit.removed.recordings.push_back(before[index]);
            edit.added.recordings.push_back(after[index]);
        }
    });
    return edit;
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
std::map<Id, bool> store(Project& project, std::vector<Recording>& probed, const AddOptions& options,
                         AddSummary& summary, Reporter& reporter)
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
        const bool isChanged = known.id != 0 && !isSameAudio(known, recording);
        const bool hasSameTimes = known.length == recording.length && known.sampleRate == recording.sampleRate;
        if (isChanged && (!options.keepLabels || !hasSameTimes)) {
            reporter.failure(
                QObject::tr("%1: holds other audio than when it was added. If its length and rate are the same, "
                            "earmark add --keep-labels accepts it; otherwise rename the file")
                    .arg(recording.path));
            continue;
        }
        if (isChanged)
            project.setSplits(recording.fingerprint, known.splits);
        if (known.id != 0) {
            recording.name = recording.path.endsWith('/' + known.name) ? known.name : recording.name;
            ++summary.alreadyThere;
        } else {
            known = takeMatch(lostByLength, recording);
            ++(known.id != 0 ? summary.relinked : summary.added);
        }
        recording.id = known.id;
        recording.group = options.group.value_or(known.group);
        // Splits are stored under it.
        recording.fingerprint = known.id != 0 && !isChanged ? known.fingerprint : recording.fingerprint;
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
    if (summary.tagged > 0)
        text += ' ' + QObject::tr("Tagged: %1.").arg(summary.tagged);
    return text;
}

AddSummary addRecordings(const QString& projectPath, const QStringList& filesAndFolders, const AddOptions& options,
                         Reporter& reporter)
{
    if (audioExtensions().contains(QFileInfo(projectPath).suffix().toLower()))
        throw Error(projectPath, QObject::tr("is named like audio, where a project (NAME.earmark) is expected"));
    const auto stored =
        QFileInfo(projectPath).size() > 0 ? Project::open(projectPath).recordings() : std::vector<Recording>();
    const auto files = requireAudioFiles(filesAndFolders);
    const auto folderClasses =
        options.tagsByFolder ? requireFolderClasses(files, filesAndFolders, reporter) : FolderClasses();
    auto probed = probeAll(files, stored, options.mayBeProvisional && files.size() == 1, reporter);
    AddSummary summary;
    if (probed.empty())
        return summary;
    Project project = Project::openOrCreate(projectPath);
    project.transaction([&] {
        summary.applied = changeRecordings(project, [&] {
            settleSplits(project, store(project, probed, options, summary, reporter), options.split, reporter);
        });
        if (options.tagsByFolder) {
            const FolderTagging tagging = tagByFolder(project, folderClasses, reporter);
            summary.tagged = tagging.recordings;
            summary.applied.append(tagging.applied);
        }
    });
    return summary;
}

Edit regroupRecordings(Project& project, const std::set<Id>& ids, const AddOptions& options, Reporter& reporter)
{
    return changeRecordings(project, [&] {
        std::map<Id, bool> named;
        for (Recording& recording : project.recordings()) {
            if (!ids.contains(recording.id))
                continue;
            recording.group = options.group.value_or(recording.group);
            named[project.saveRecording(recording)] = true;
        }
        settleSplits(project, named, options.split, reporter);
    });
}

} // namespace earmark
