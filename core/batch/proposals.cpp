#include "batch/proposals.h"

#include "workflows/import_plan.h"
#include "workflows/recording_files.h"

#include <QHash>

namespace earmark {

ImportSummary loadAsProposals(const BatchResults& results, const QString& projectPath, Reporter& reporter)
{
    const QStringList allPaths = results.pathsRead();
    QStringList paths;
    ImportInput input{.sources = {{.table = {.isPrediction = true}}}};
    for (qsizetype index = 0; index < allPaths.size(); ++index) {
        if (const FileLabels& file = results.found.files[index]; !file.labels.empty()) {
            paths.append(allPaths[index]);
            input.sources.front().table.files.push_back({file.fileName, file.labels});
        }
    }
    AddSummary added = paths.isEmpty() ? AddSummary() : addRecordings(projectPath, paths, {}, reporter);
    if (added.firstRecording == 0)
        return {};

    Project project = Project::open(projectPath);
    input.recordings = project.recordings();
    input.classes = project.classes();
    QHash<QString, Id> ids;
    for (const Recording& recording : input.recordings)
        ids[recording.path] = recording.id;
    for (std::size_t index = 0; const FileLabels& file : input.sources.front().table.files) {
        input.audio.push_back({.file = index,
                               .name = file.fileName,
                               .match = ids.value(normalisedPath(paths.at(static_cast<qsizetype>(index))))});
        for (const TimedLabel& label : file.labels)
            ++input.rowsByClass[label.className];
        ++index;
    }
    ImportSummary summary = applyImport(project, input, defaultChoices(input), reporter);
    added.applied.append(summary.applied);
    summary.applied = std::move(added.applied);
    return summary;
}

} // namespace earmark
