#include "workflows/folder_tags.h"

#include "base/error.h"
#include "labels/text/name_fields.h"
#include "workflows/import_plan.h"

namespace earmark {
namespace {

/// Adds the classes that the project lacks. A folder may have a class's former name.
QHash<QString, Id> classIdsFor(Project& project, const FolderClasses& classByPath, Edit& applied)
{
    const std::set<QString> names(classByPath.begin(), classByPath.end());
    auto classes = project.classes();
    QStringList missing;
    std::ranges::copy_if(names, std::back_inserter(missing),
                         [&](const QString& name) { return classKnownAs(classes, name) == nullptr; });
    applied.append(project.addMissingClasses(missing));

    classes = project.classes();
    QHash<QString, Id> ids;
    for (const QString& name : names)
        ids[name] = classKnownAs(classes, name)->id;
    return ids;
}

} // namespace

FolderClasses requireFolderClasses(const std::vector<AudioFile>& files, const QStringList& searched, Reporter& reporter)
{
    FolderClasses classByPath;
    for (const AudioFile& file : files) {
        const QString name = tidyName(file.name.section('/', 0, 0));
        if (file.name.contains('/') && !name.isEmpty())
            classByPath[normalisedPath(file.path)] = name;
    }
    if (classByPath.isEmpty())
        throw Error(
            searched.front(),
            QObject::tr(
                "has no folders of recordings; to tag by folder, give the folder that holds a folder for each class"));
    if (const auto loose = std::ssize(files) - classByPath.size(); loose > 0)
        reporter.note(QObject::tr("Recordings that lie in no class's folder, and get no tags: %1.").arg(loose));
    return classByPath;
}

FolderTagging tagByFolder(Project& project, const FolderClasses& classByPath, Reporter& reporter)
{
    FolderTagging result;
    const QHash<QString, Id> idByName = classIdsFor(project, classByPath, result.applied);
    const std::set<Id> classIds(idByName.begin(), idByName.end());

    Edit edit;
    QStringList differing;
    for (const Recording& recording : project.recordings()) {
        if (!classByPath.contains(recording.path))
            continue;
        const Id own = idByName[classByPath[recording.path]];
        const RecordingLabels labels = project.labels(recording.id);
        const auto tagsBefore = edit.added.tags.size();
        bool differs = false;
        for (const Id classId : classIds) {
            const std::optional<bool> known = labels.tagOf(classId, recording.whole());
            if (!known)
                edit.added.tags.push_back({recording.id, classId, classId == own});
            differs = differs || known == (classId != own);
        }
        result.recordings += edit.added.tags.size() > tagsBefore ? 1 : 0;
        if (differs)
            differing.append(recording.name);
    }
    if (!differing.isEmpty())
        reporter.note(QObject::tr("Recordings whose labels differ from their folder, and stay: %1, such as “%2”.")
                          .arg(QString::number(differing.size()), differing.front()));
    result.applied.append(project.apply(edit));
    return result;
}

} // namespace earmark
