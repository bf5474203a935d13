#include "workflows/label_export.h"

#include "base/error.h"
#include "labels/label_files.h"
#include "workflows/output_paths.h"

namespace earmark {

std::int64_t exportLabels(const Project& project, const QString& format, const QString& path, Reporter& reporter)
{
    requireLabelFormat(format);
    requireLabelOutput(path);
    std::map<Id, QString> classNames;
    for (const SoundClass& soundClass : project.classes())
        classNames[soundClass.id] = soundClass.name;

    LabelTable table;
    std::int64_t events = 0;
    int partlyChecked = 0;
    const auto progress = project.progress();
    for (const Recording& recording : project.recordings()) {
        const RecordingLabels labels = project.labels(recording.id);
        const bool isChecked = progress.contains(recording.id) && progress.at(recording.id).checkedFraction == 1;
        // A row without events would claim that there is nothing to find.
        if (labels.events.empty() && !isChecked)
            continue;
        partlyChecked += isChecked ? 0 : 1;
        FileLabels& file = table.files.emplace_back(FileLabels{recording.name, {}});
        for (const Event& event : labels.events)
            file.labels.push_back({recording.seconds(event.span),
                                   classNames.contains(event.classId) ? classNames[event.classId] : QString(),
                                   event.band});
        events += std::ssize(labels.events);
    }
    if (table.files.empty())
        throw Error(project.path(), QObject::tr("has no labels to export"));

    table.isComplete = partlyChecked == 0;
    for (const QString& loss : writeLabelFile(table, format, path))
        reporter.note(loss);
    if (partlyChecked > 0)
        reporter.note(QObject::tr("Recordings that are not fully checked: %1. The format cannot say so, and readers "
                                  "may take their unlabelled time as free of events.")
                          .arg(partlyChecked));
    return events;
}

} // namespace earmark
