#include "workflows/label_import.h"

#include "base/error.h"
#include "labels/label_files.h"
#include "workflows/recording_lookup.h"

namespace earmark {
namespace {

/// Tables round their times, and encoders pad, so an end may pass the audio's a little without remark.
constexpr double toleratedOverhangSeconds = 0.25;

struct MatchedLabels {
    const Recording* recording;
    std::vector<TimedLabel> labels;
    bool isComplete;
};

void checkTimes(const MatchedLabels& matched, const QString& path, int& cutShort)
{
    const double duration = matched.recording->duration();
    for (const TimedLabel& label : matched.labels) {
        if (label.time.start > duration + toleratedOverhangSeconds)
            throw Error(
                path,
                QObject::tr("an event starts at %1 s, but %2 lasts only %3 s; are these its labels, and in seconds?")
                    .arg(QString::number(label.time.start), matched.recording->name, QString::number(duration)));
        cutShort += label.time.end > duration + toleratedOverhangSeconds ? 1 : 0;
    }
}

std::vector<MatchedLabels> readAndMatch(const QString& path, const RecordingLookup& lookup, const Recording* chosen,
                                        const ImportOptions& options, Reporter& reporter)
{
    LabelTable table = readLabelFile(path);
    if (chosen != nullptr && table.files.size() > 1)
        throw Error(path, QObject::tr("holds the labels of several recordings, so it cannot go to a single one"));

    std::vector<MatchedLabels> matched;
    QStringList missing;
    int cutShort = 0;
    std::map<const Recording*, QString> nameInFile;
    for (FileLabels& file : table.files) {
        const QString name = file.fileName.isEmpty() ? QFileInfo(path).completeBaseName() : file.fileName;
        const Recording* recording = chosen != nullptr ? chosen : lookup.find(name, path);
        if (recording == nullptr && file.fileName.isEmpty())
            throw Error(
                path, QObject::tr(
                          "names no audio, and no recording is named like it; say which it belongs to (--recording)"));
        if (recording == nullptr) {
            missing.append(name);
            continue;
        }
        if (const auto [earlier, isNew] = nameInFile.emplace(recording, name); !isNew)
            throw Error(
                path,
                QObject::tr("both “%1” and “%2” fit the recording %3").arg(earlier->second, name, recording->name));
        matched.push_back({recording, std::move(file.labels), table.isComplete || options.isComplete});
        checkTimes(matched.back(), path, cutShort);
    }

    if (!missing.isEmpty()) {
        const QString problem =
            QObject::tr("the project lacks %1 of the %2 recordings named, such as “%3”")
                .arg(QString::number(missing.size()), QString::number(table.files.size()), missing.front());
        if (!options.skipMissing)
            throw Error(path, QObject::tr("%1; add them, or choose to skip them (--skip-missing)").arg(problem));
        reporter.note(path + ": " + problem);
    }
    if (cutShort > 0)
        reporter.note(
            QObject::tr("%1: events cut off at the end of their recording: %2").arg(path, QString::number(cutShort)));
    return matched;
}

QStringList classNamesIn(const std::vector<MatchedLabels>& all)
{
    QStringList names;
    for (const MatchedLabels& matched : all) {
        for (const TimedLabel& label : matched.labels)
            names.append(label.className);
    }
    return names;
}

/// An event that a file lists twice is imported twice, but importing the file again adds nothing.
void addEvents(Project& project, const MatchedLabels& matched, const QHash<QString, Id>& classIds,
               ImportSummary& summary)
{
    using Identity = std::tuple<Id, SampleSpan>;
    std::map<Identity, int> present;
    for (const Event& event : project.labels(matched.recording->id).events)
        ++present[{event.classId, event.span}];

    Edit edit;
    const QString author = currentAuthor();
    for (const TimedLabel& label : matched.labels) {
        const Event event{.recordingId = matched.recording->id,
                          .classId = classIds.value(label.className),
                          .span = matched.recording->samples(label.time),
                          .band = label.band,
                          .author = author,
                          .origin = Origin::Imported};
        if (present[{event.classId, event.span}]-- > 0)
            ++summary.duplicates;
        else
            edit.added.events.push_back(event);
    }
    if (matched.isComplete) {
        ++summary.checkedRecordings;
        for (const Id classId : classIds)
            edit.added.checked.push_back({matched.recording->id, classId, matched.recording->whole()});
    }

    const LabelRows added = project.apply(edit).added;
    std::ranges::copy(added.events, std::back_inserter(summary.applied.added.events));
    std::ranges::copy(added.checked, std::back_inserter(summary.applied.added.checked));
}

} // namespace

QString describe(const ImportSummary& summary)
{
    QString text = QObject::tr("Events imported: %1.").arg(summary.applied.added.events.size());
    if (summary.duplicates > 0)
        text += ' ' + QObject::tr("Already there: %1.").arg(summary.duplicates);
    return text + ' ' +
           QObject::tr("New classes: %1. Recordings marked as checked: %2.")
               .arg(summary.applied.added.classes.size())
               .arg(summary.checkedRecordings);
}

ImportSummary importLabels(Project& project, const QStringList& paths, const ImportOptions& options, Reporter& reporter)
{
    const RecordingLookup lookup(project);
    const Recording* chosen = options.recording.isEmpty() ? nullptr : &lookup.require(options.recording);

    ImportSummary summary;
    std::vector<MatchedLabels> all;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        reporter.progress(QObject::tr("Reading labels"), static_cast<double>(index) / paths.size());
        try {
            std::ranges::move(readAndMatch(paths[index], lookup, chosen, options, reporter), std::back_inserter(all));
            ++summary.files;
        } catch (const Error& error) {
            reporter.failure(error.message());
        }
    }

    // The classes of all files come first, so that a complete table is checked for those of its siblings too.
    project.transaction([&] {
        summary.applied = project.addMissingClasses(classNamesIn(all));
        QHash<QString, Id> classIds;
        for (const SoundClass& soundClass : project.classes())
            classIds[soundClass.name] = soundClass.id;
        for (std::size_t index = 0; index < all.size(); ++index) {
            addEvents(project, all[index], classIds, summary);
            reporter.progress(QObject::tr("Saving labels"), static_cast<double>(index + 1) / all.size());
        }
    });
    return summary;
}

} // namespace earmark
