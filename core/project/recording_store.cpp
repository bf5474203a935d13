#include "project/recording_store.h"

#include "base/error.h"
#include "base/unique_names.h"
#include "project/class_store.h"
#include "project/label_store.h"
#include "project/project.h"

#include <QHash>

namespace earmark {
namespace {

void writeAddedRecordings(Database& database, const QDir& folder, Edit& edit)
{
    std::map<Id, std::vector<SplitSpan>> splitsBefore;
    for (const Recording& removed : edit.removed.recordings)
        splitsBefore[removed.id] = removed.splits;
    for (Recording& added : edit.added.recordings) {
        // Otherwise a split that training has assigned since would be lost.
        if (added.splits != splitsBefore[added.id])
            writeSplits(database, added.fingerprint, added.splits);
        added.id = writeRecording(database, folder, added);
    }
}

// Their splits stay, so that audio which comes back cannot pass from training to test.
void deleteRemovedRecordings(Database& database, const Edit& edit, const QString& projectPath)
{
    std::set<Id> kept;
    for (const Recording& added : edit.added.recordings)
        kept.insert(added.id);
    for (const Recording& removed : edit.removed.recordings) {
        if (kept.contains(removed.id))
            continue;
        if (database.integer("SELECT EXISTS (SELECT 1 FROM labelled WHERE recording_id = ?)", {removed.id}) != 0)
            throw Error(projectPath, QObject::tr("another window or command has labelled %1").arg(removed.name));
        database.run("DELETE FROM recordings WHERE id = ?", {removed.id});
    }
}

} // namespace

QString pathToStore(const QDir& folder, const QString& path)
{
    return folder.relativeFilePath(normalisedPath(path));
}

QString pathFromStore(const QDir& folder, const QString& storedPath)
{
    return QDir::cleanPath(folder.filePath(storedPath));
}

QHash<QByteArray, std::vector<SplitSpan>> readSplits(Database& database)
{
    QHash<QByteArray, std::vector<SplitSpan>> splits;
    database.forEachRow("SELECT fingerprint, start, stop, split FROM splits ORDER BY 1, 2", {}, [&](const SqlRow& row) {
        if (const auto split = splitNamed(row.text(3)))
            splits[row.text(0).toLatin1()].push_back({{row.integer(1), row.integer(2)}, *split});
    });
    return splits;
}

std::vector<Recording> readRecordings(Database& database, const QDir& folder)
{
    const auto splits = readSplits(database);
    std::vector<Recording> recordings;
    database.forEachRow("SELECT id, name, path, file_stamp, fingerprint, sample_rate, channels, length, group_name "
                        "FROM recordings ORDER BY id",
                        {}, [&](const SqlRow& row) {
                            const QByteArray fingerprint = row.text(4).toLatin1();
                            recordings.push_back({row.integer(0), row.text(1), pathFromStore(folder, row.text(2)),
                                                  row.text(3), fingerprint, static_cast<int>(row.integer(5)),
                                                  static_cast<int>(row.integer(6)), row.integer(7), row.text(8),
                                                  splits.value(fingerprint)});
                        });
    makeNamesUnique(recordings);
    return recordings;
}

Id writeRecording(Database& database, const QDir& folder, const Recording& recording)
{
    return database.integer(
        "INSERT INTO recordings VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (id) DO UPDATE SET "
        "(name, path, file_stamp, fingerprint, length, group_name) = (?2, ?3, ?4, ?5, ?8, ?9) RETURNING id",
        {recording.id, recording.name, pathToStore(folder, recording.path), recording.fileStamp,
         QString::fromLatin1(recording.fingerprint), recording.sampleRate, recording.channels, recording.length,
         recording.group});
}

void writeSplits(Database& database, const QByteArray& fingerprint, const std::vector<SplitSpan>& splits)
{
    const QString key = QString::fromLatin1(fingerprint);
    database.transaction([&] {
        database.run("DELETE FROM splits WHERE fingerprint = ?", {key});
        for (const SplitSpan& part : splits)
            database.run("INSERT INTO splits VALUES (?, ?, ?, ?)",
                         {key, part.span.start, part.span.end, splitName(part.split)});
    });
}

Edit writeEdit(Database& database, const QDir& folder, const Edit& edit, const QString& projectPath)
{
    Edit applied{{.classes = edit.removed.classes, .recordings = edit.removed.recordings},
                 {.classes = edit.added.classes, .recordings = edit.added.recordings}};
    database.transaction([&] {
        writeAddedRecordings(database, folder, applied);
        writeAddedClasses(database, applied, projectPath);
        applied.append(writeLabels(database, edit, projectPath));
        deleteRemovedClasses(database, applied, projectPath);
        deleteRemovedRecordings(database, applied, projectPath);
    });
    return applied;
}

} // namespace earmark
