#include "project/class_store.h"

#include "base/error.h"
#include "project/project.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace earmark {

std::vector<SoundClass> readClasses(Database& database)
{
    std::vector<SoundClass> classes;
    database.forEachRow("SELECT id, name, colour, former_names, threshold, threshold_model FROM classes ORDER BY id",
                        {}, [&](const SqlRow& row) {
                            classes.push_back({row.integer(0), row.text(1), row.text(2),
                                               QJsonDocument::fromJson(row.text(3).toUtf8()).toVariant().toStringList(),
                                               row.real(4), row.text(5).toLatin1()});
                        });
    return classes;
}

void writeAddedClasses(Database& database, Edit& edit, const QString& projectPath)
{
    if (edit.added.classes.empty() && edit.removed.classes.empty())
        return;
    const auto stored = readClasses(database);
    for (const SoundClass& removed : edit.removed.classes) {
        if (std::ranges::find(stored, removed) == stored.end())
            throw Error(projectPath,
                        QObject::tr("another window or command has changed the class “%1”").arg(removed.name));
    }

    for (SoundClass& added : edit.added.classes) {
        if (database.integer("SELECT count(*) FROM classes WHERE name = ? AND id <> ?", {added.name, added.id}) > 0)
            throw Error(QObject::tr("There is already a class named “%1”.").arg(added.name));
        const auto formerNames =
            QJsonDocument(QJsonArray::fromStringList(added.formerNames)).toJson(QJsonDocument::Compact);
        added.id = database.integer(
            "INSERT INTO classes VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id) DO UPDATE SET "
            "(name, colour, former_names, threshold, threshold_model) = (?2, ?3, ?4, ?5, ?6) RETURNING id",
            {added.id, added.name, added.colour, QString::fromUtf8(formerNames), added.threshold,
             QString::fromLatin1(added.thresholdModel)});
        if (database.integer("SELECT count(*) FROM classes") > Project::maximumClasses)
            throw Error(projectPath, QObject::tr("a project holds at most %1 classes").arg(Project::maximumClasses));
    }
}

void deleteRemovedClasses(Database& database, const Edit& edit, const QString& projectPath)
{
    for (const SoundClass& removed : edit.removed.classes) {
        if (std::ranges::count(edit.added.classes, removed.id, &SoundClass::id) > 0)
            continue;
        if (database.integer("SELECT EXISTS (SELECT 1 FROM labelled WHERE class_id = ?)", {removed.id}) != 0)
            throw Error(projectPath, QObject::tr("the class “%1” is in use").arg(removed.name));
        database.run("DELETE FROM classes WHERE id = ?", {removed.id});
    }
}

} // namespace earmark
