#include "scoring/other_labels.h"

#include "base/error.h"
#include "workflows/import_plan.h"
#include "workflows/recording_matches.h"

#include <QFileInfo>

namespace earmark {
namespace {

/// Finds the project's classes by name, and remembers the names that it lacks.
class ClassFinder {
public:
    explicit ClassFinder(std::vector<SoundClass> classes) : m_classes(std::move(classes)) {}

    /// 0 for an empty name, as for an event without a class.
    std::optional<Id> find(const QString& name)
    {
        if (name.isEmpty())
            return 0;
        if (const SoundClass* known = classKnownAs(m_classes, name))
            return known->id;
        m_lacking.insert(name);
        return std::nullopt;
    }

    void noteLacking(QStringList& notes) const
    {
        if (!m_lacking.empty())
            notes.append(QObject::tr("Classes left out, because this project lacks them: %1.")
                             .arg(QStringList(m_lacking.begin(), m_lacking.end()).join(", ")));
    }

private:
    std::vector<SoundClass> m_classes;
    std::set<QString> m_lacking;
};

void noteUnmatched(int count, QStringList& notes)
{
    if (count > 0)
        notes.append(QObject::tr("Recordings left out, because this project lacks them: %1.").arg(count));
}

RecordingLabels translated(const RecordingLabels& labels, const std::map<Id, Id>& classIds)
{
    RecordingLabels result;
    for (Event event : labels.events) {
        if (const auto own = classIds.find(event.classId); own != classIds.end()) {
            event.classId = own->second;
            result.events.push_back(event);
        }
    }
    for (const auto& [classId, spans] : labels.checked) {
        if (const auto own = classIds.find(classId); own != classIds.end())
            result.checked[own->second] = spans;
    }
    return result;
}

OtherLabels fromProject(const Project& project, const Project& other, Reporter& reporter)
{
    OtherLabels result;
    for (const SoundClass& soundClass : project.classes())
        result.unknownClasses.insert(soundClass.id);
    ClassFinder finder(project.classes());
    std::map<Id, Id> classIds = {{0, 0}};
    for (const SoundClass& soundClass : other.classes()) {
        if (const auto own = finder.find(soundClass.name)) {
            classIds[soundClass.id] = *own;
            result.unknownClasses.erase(*own);
        }
    }
    finder.noteLacking(result.notes);

    const auto own = project.recordings();
    const auto recordings = other.recordings();
    const auto matches = matchRecordings(own, recordings);
    int unmatched = 0;
    for (std::size_t index = 0; index < recordings.size(); ++index) {
        reporter.progress(QObject::tr("Reading labels"), static_cast<double>(index) / recordings.size());
        const auto match = matches[index];
        if (!match)
            ++unmatched;
        else if (const RecordingLabels labels = other.labels(recordings[index].id); !labels.hasOnlyTags())
            result.byRecording[own[*match].id] = translated(labels, classIds);
    }
    noteUnmatched(unmatched, result.notes);
    return result;
}

OtherLabels fromFiles(const Project& project, const QString& path, Reporter& reporter)
{
    const ImportInput input = readImportInput(project, {path}, reporter);
    for (const LabelSource& source : input.sources) {
        if (!source.error.isEmpty())
            throw Error(source.error);
    }
    OtherLabels result;
    ClassFinder finder(input.classes);
    int unmatched = 0;
    for (const NamedAudio& named : input.audio) {
        const Recording* recording = input.recording(named.match);
        const LabelSource& source = input.sources[named.source];
        const FileLabels& file = input.labelsOf(named);
        unmatched += recording == nullptr ? 1 : 0;
        if (recording == nullptr || (file.labels.empty() && !file.tags.isEmpty()))
            continue;
        if (const QString fault = misfit(named, *recording); !fault.isEmpty())
            throw Error(source.path, fault);

        RecordingLabels& labels = result.byRecording[recording->id];
        for (const TimedLabel& label : file.labels) {
            if (const auto classId = finder.find(label.className))
                labels.events.push_back({.classId = *classId, .span = recording->samples(label.time)});
        }
        for (const SoundClass& soundClass : input.classes) {
            if (source.table.isComplete)
                labels.checked[soundClass.id] = SampleSpans({recording->whole()});
        }
    }
    finder.noteLacking(result.notes);
    noteUnmatched(unmatched, result.notes);
    return result;
}

} // namespace

OtherLabels readOtherLabels(const Project& project, const QString& path, Reporter& reporter)
{
    if (QFileInfo(path).suffix() != "earmark")
        return fromFiles(project, path, reporter);
    if (QFileInfo(path) == QFileInfo(project.path()))
        throw Error(path, QObject::tr("is this same project; compare two of its authors instead"));
    return fromProject(project, Project::open(path), reporter);
}

} // namespace earmark
