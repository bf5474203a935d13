#include "project/project.h"

#include "base/error.h"
#include "base/files.h"
#include "project/class_store.h"
#include "project/label_store.h"
#include "project/recording_store.h"
#include "project/schema.h"

#include <set>

namespace earmark {

QString normalisedPath(const QString& path)
{
    const QFileInfo file(path);
    const QString folder = QFileInfo(file.path()).canonicalFilePath();
    return folder.isEmpty() ? QDir::cleanPath(file.absoluteFilePath()) : QDir(folder).filePath(file.fileName());
}

Project::Project(const QString& path, bool create)
    : m_path(path), m_database(path, create), m_folder(QFileInfo(path).canonicalPath())
{
    if (create)
        createSchema(m_database);
    requireKnownSchema(m_database, path);
}

Project Project::open(const QString& path)
{
    if (QFileInfo(path).isDir())
        throw Error(path, QObject::tr("is a folder, where a project (NAME.earmark) is expected"));
    QFile file(path);
    // Only opened for the error: closing a file drops the locks that this process's connections hold on it.
    if (const QFileInfo info(path); !info.isFile() || !info.isReadable())
        openForReading(file);
    return {path, false};
}

Project Project::openOrCreate(const QString& path)
{
    const QFileInfo file(path);
    return file.isDir() || file.size() > 0 ? open(path) : Project(path, true);
}

QString Project::relativePath(const QString& path) const
{
    return pathToStore(m_folder, path);
}

QString Project::absolutePath(const QString& storedPath) const
{
    return pathFromStore(m_folder, storedPath);
}

std::int64_t Project::outsideRevision() const
{
    return m_database.integer("PRAGMA data_version");
}

std::vector<Recording> Project::recordings() const
{
    return readRecordings(m_database, m_folder);
}

Id Project::saveRecording(const Recording& recording)
{
    return writeRecording(m_database, m_folder, recording);
}

void Project::setSplits(const QByteArray& fingerprint, const std::vector<SplitSpan>& splits)
{
    writeSplits(m_database, fingerprint, splits);
}

std::vector<SoundClass> Project::classes() const
{
    return readClasses(m_database);
}

std::vector<ImportedProposal> Project::importedProposals(Id recordingId) const
{
    return readProposals(m_database, recordingId);
}

RecordingLabels Project::labels(Id recordingId) const
{
    return readLabels(m_database, recordingId, readEvents(m_database, recordingId));
}

RecordingLabels Project::labelsAfter(const Edit& applied, Id recordingId, std::vector<Event> events) const
{
    std::set<Id> removed;
    for (const Event& event : applied.removed.events)
        removed.insert(event.id);
    std::erase_if(events, [&](const Event& event) { return removed.contains(event.id); });

    const auto kept = std::ssize(events);
    std::ranges::copy_if(applied.added.events, std::back_inserter(events),
                         [&](const Event& event) { return event.recordingId == recordingId; });
    const auto order = [](const Event& event) { return std::pair(event.span.start, event.id); };
    std::ranges::sort(events.begin() + kept, events.end(), {}, order);
    std::ranges::inplace_merge(events, events.begin() + kept, {}, order);
    return readLabels(m_database, recordingId, std::move(events));
}

std::map<Id, LabellingProgress> Project::progress(Id firstId, Id lastId) const
{
    std::map<Id, LabellingProgress> progress;
    m_database.forEachRow(
        "SELECT id, (SELECT count(*) FROM events WHERE recording_id = recordings.id), "
        "(SELECT total(max(0, min(stop, length) - start)) FROM checked_spans WHERE recording_id = recordings.id) "
        "/ length / max(1, (SELECT count(*) FROM classes)) FROM recordings WHERE id BETWEEN ? AND ?",
        {firstId, lastId}, [&](const SqlRow& row) { progress[row.integer(0)] = {row.integer(1), row.real(2)}; });
    return progress;
}

Edit Project::apply(const Edit& edit)
{
    return writeEdit(m_database, m_folder, edit, m_path);
}

Edit Project::applyFresh(const std::function<Edit()>& workOutEdit)
{
    Edit applied;
    transaction([&] { applied = apply(workOutEdit()); });
    return applied;
}

Edit Project::addMissingClasses(const QStringList& names)
{
    std::set<QString> missing(names.begin(), names.end());
    missing.erase(QString());
    for (const SoundClass& known : classes())
        missing.erase(known.name);
    Edit edit;
    for (const QString& name : missing)
        edit.added.classes.push_back({0, name});
    return apply(edit);
}

QString Project::activeModelPath() const
{
    QString path;
    m_database.forEachRow("SELECT value FROM properties WHERE name = 'active_model'", {},
                          [&](const SqlRow& row) { path = absolutePath(row.text(0)); });
    return path;
}

void Project::setActiveModelPath(const QString& path)
{
    // Deleting first makes the write count as a change even where the path is the same and only the file is new.
    transaction([&] {
        m_database.run("DELETE FROM properties WHERE name = 'active_model'");
        m_database.run("INSERT INTO properties VALUES ('active_model', ?)", {relativePath(path)});
    });
}

} // namespace earmark
