#include "workflows/label_export.h"

#include "base/error.h"
#include "labels/label_files.h"
#include "project/disputed_recordings.h"
#include "workflows/export_formats.h"
#include "workflows/import_plan.h"
#include "workflows/output_paths.h"
#include "workflows/recording_lookup.h"

namespace earmark {
namespace {

class Exporter {
public:
    Exporter(const Project& project, const QString& format, const ExportScope& scope)
        : m_scope(scope), m_holdsTags(holdsTags(format)), m_holdsOnlyTags(holdsOnlyTags(format))
    {
        for (const SoundClass& soundClass : project.classes()) {
            if (scope.classes.empty() || scope.classes.contains(soundClass.id))
                m_classNames[soundClass.id] = soundClass.name;
        }
    }

    void add(const Recording& recording, const RecordingLabels& labels)
    {
        const bool isInBlocks = m_scope.split && !recording.wholeSplit();
        FileLabels file{
            .fileName = recording.name, .duration = recording.duration(), .sampleRate = recording.sampleRate};
        addEvents(recording, labels, isInBlocks, file);
        // A tag is about all of the recording, and so about the blocks of other splits too.
        if (!isInBlocks)
            addTags(labels, file);
        const bool losesTags = !m_holdsTags && !file.tags.isEmpty();
        if (losesTags)
            m_lostTags += std::exchange(file.tags, {}).size();

        const bool isChecked = !isInBlocks && !(losesTags && file.labels.empty()) && isFullyChecked(recording, labels);
        const bool isEmpty = file.labels.empty() && file.tags.isEmpty();
        m_inBlocks += isInBlocks ? 1 : 0;
        // A row without events would claim that there is nothing to find.
        if (isEmpty && !isChecked) {
            ++m_leftOut;
            return;
        }
        m_partlyChecked += isChecked ? 0 : 1;
        m_plan.emptyRecordings += isEmpty ? 1 : 0;
        m_plan.events += std::ssize(file.labels);
        m_plan.tags += file.tags.size();
        m_plan.table.files.push_back(std::move(file));
    }

    ExportPlan finish()
    {
        const auto noteIfAny = [this](int count, const QString& text) {
            if (count > 0)
                m_plan.notes.append(text.arg(count));
        };
        noteIfAny(m_partlyChecked, QObject::tr("Recordings that are not fully checked: %1. The format cannot say so, "
                                               "and readers may take their unlabelled time as free of events."));
        noteIfAny(m_inBlocks, QObject::tr("Recordings that are split into blocks of time: %1. Only events in the "
                                          "blocks of this split are written, cut at their edges, and no tags."));
        noteIfAny(m_leftOut, QObject::tr("Recordings left out, as they have no such labels and are not checked: %1."));
        noteIfAny(m_lostTags, QObject::tr("Tags left out, because the format has none: %1."));
        noteIfAny(m_absentTags, QObject::tr("Tags that say that a class is absent, which are not written: %1."));
        m_plan.table.isComplete = m_partlyChecked == 0;
        return std::move(m_plan);
    }

private:
    bool isExported(Id classId) const { return m_scope.classes.empty() || m_classNames.contains(classId); }

    void addEvents(const Recording& recording, const RecordingLabels& labels, bool isInBlocks, FileLabels& file) const
    {
        const SampleSpans blocks = isInBlocks ? recording.spansIn(*m_scope.split) : SampleSpans();
        for (const Event& event : labels.events) {
            if (!isExported(event.classId))
                continue;
            const auto write = [&](SampleSpan span) {
                file.labels.push_back({recording.seconds(span), m_classNames.value(event.classId), event.band,
                                       event.channel, event.note});
            };
            if (!isInBlocks)
                write(event.span);
            for (const SampleSpan& part : blocks.within(event.covered()))
                write(part.intersected(event.span));
        }
    }

    void addTags(const RecordingLabels& labels, FileLabels& file)
    {
        for (const auto& [classId, isPresent] : labels.tags) {
            if (isExported(classId) && isPresent)
                file.tags.append(m_classNames.value(classId));
            else if (isExported(classId) && !m_holdsOnlyTags)
                ++m_absentTags;
        }
    }

    bool isFullyChecked(const Recording& recording, const RecordingLabels& labels) const
    {
        // An event without a class that is left out may be of an exported one.
        if (!isExported(0) && std::ranges::count(labels.events, 0, &Event::classId) > 0)
            return false;
        const auto isSettled = [&](Id classId) {
            if (m_holdsOnlyTags)
                return labels.tagOf(classId, recording.whole()).has_value();
            return (labels.checked.contains(classId) && labels.checked.at(classId).length() == recording.length) ||
                   (labels.tags.contains(classId) && !labels.tags.at(classId));
        };
        return !m_classNames.isEmpty() && std::all_of(m_classNames.keyBegin(), m_classNames.keyEnd(), isSettled);
    }

    const ExportScope& m_scope;
    bool m_holdsTags;
    bool m_holdsOnlyTags;
    QHash<Id, QString> m_classNames;
    ExportPlan m_plan;
    int m_partlyChecked = 0;
    int m_inBlocks = 0;
    int m_leftOut = 0;
    int m_absentTags = 0;
    int m_lostTags = 0;
};

} // namespace

ExportScope exportScope(const Project& project, const QStringList& classNames, const QStringList& recordingNames)
{
    ExportScope scope;
    const std::vector<SoundClass> classes = project.classes();
    for (const QString& name : classNames) {
        const SoundClass* known = classKnownAs(classes, name);
        if (known == nullptr)
            throw Error(project.path(), QObject::tr("has no class named “%1”").arg(name));
        scope.classes.insert(known->id);
    }
    const RecordingLookup lookup(project);
    for (const QString& name : recordingNames)
        scope.recordings.insert(lookup.require(name).id);
    return scope;
}

ExportPlan planExport(const Project& project, const QString& format, const ExportScope& scope, Reporter& reporter)
{
    std::vector<Recording> recordings = project.recordings();
    std::erase_if(recordings, [&](const Recording& recording) {
        return (!scope.recordings.empty() && !scope.recordings.contains(recording.id)) ||
               (scope.split && recording.spansIn(*scope.split).isEmpty());
    });
    Exporter exporter(project, format, scope);
    for (std::size_t index = 0; index < recordings.size(); ++index) {
        reporter.progress(QObject::tr("Collecting labels"), static_cast<double>(index) / recordings.size());
        exporter.add(recordings[index], project.labels(recordings[index].id));
    }
    ExportPlan plan = exporter.finish();
    const std::set<Id> disputed = disputedRecordings(project);
    if (const auto count =
            std::ranges::count_if(recordings, [&](const Recording& one) { return disputed.contains(one.id); });
        count > 0)
        plan.notes.append(
            QObject::tr("Recordings with open disagreements, whose disputed labels are left out: %1.").arg(count));
    return plan;
}

ExportPlan exportLabels(const Project& project, const QString& format, const QString& path, Reporter& reporter,
                        const ExportScope& scope)
{
    requireLabelFormat(format);
    requireLabelOutput(path);
    ExportPlan plan = planExport(project, format, scope, reporter);
    if (plan.table.files.empty())
        throw Error(project.path(), scope.classes.empty() && scope.recordings.empty() && !scope.split
                                        ? QObject::tr("has no labels to export")
                                        : QObject::tr("has no labels of those classes, recordings or split"));
    for (const QString& note : writeLabelFile(plan.table, format, path) + plan.notes)
        reporter.note(note);
    return plan;
}

QString describe(const ExportPlan& plan)
{
    return QObject::tr("Events: %1. Tags: %2. Recordings: %3, of which checked and empty: %4.")
        .arg(plan.events)
        .arg(plan.tags)
        .arg(plan.table.files.size())
        .arg(plan.emptyRecordings);
}

} // namespace earmark
