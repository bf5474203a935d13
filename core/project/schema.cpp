#include "project/schema.h"

#include "project/project.h"
#include "project/stored_values.h"

#include <QSet>

namespace earmark {
namespace {

constexpr int applicationId = 0x4561724D; // "EarM"

static_assert(Project::maximumClasses == mostClasses);
static_assert(mostSamples == 1'099'511'627'776 && longestPath == 4096, "the tables state these limits too");

// Ids are never used twice, so that undo can restore a row under its old id.
// Splits belong to the fingerprint, so that identical audio cannot be in two of them.
// A disagreement has no foreign keys: it lies dormant while its recording is removed, and undo brings it back.
constexpr const char* tables = R"(
CREATE TABLE recordings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    path TEXT NOT NULL UNIQUE CHECK (length(CAST(path AS BLOB)) <= 4096),
    file_stamp TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    sample_rate INTEGER NOT NULL CHECK (sample_rate BETWEEN 1 AND 2000000),
    channels INTEGER NOT NULL CHECK (channels BETWEEN 1 AND 1024),
    length INTEGER NOT NULL CHECK (length BETWEEN 1 AND 1099511627776),
    group_name TEXT NOT NULL);

CREATE TABLE splits (
    fingerprint TEXT NOT NULL,
    start INTEGER NOT NULL CHECK (start >= 0),
    stop INTEGER NOT NULL CHECK (stop > start AND stop <= 1099511627776),
    split TEXT NOT NULL CHECK (split IN ('train', 'validation', 'test')),
    PRIMARY KEY (fingerprint, start)) WITHOUT ROWID;

CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    colour TEXT NOT NULL,
    former_names TEXT NOT NULL,
    threshold REAL NOT NULL CHECK (threshold BETWEEN 0 AND 1),
    threshold_model TEXT NOT NULL);

CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id INTEGER NOT NULL REFERENCES recordings,
    class_id INTEGER REFERENCES classes,
    start INTEGER NOT NULL CHECK (start >= 0),
    stop INTEGER NOT NULL CHECK (stop >= start),
    low_hz REAL,
    high_hz REAL,
    channel INTEGER,
    note TEXT NOT NULL,
    author TEXT NOT NULL,
    origin TEXT NOT NULL CHECK (origin IN ('drawn', 'imported', 'accepted')));
CREATE INDEX events_by_recording ON events (recording_id, start);

CREATE TABLE checked_spans (
    recording_id INTEGER NOT NULL REFERENCES recordings,
    class_id INTEGER NOT NULL REFERENCES classes,
    start INTEGER NOT NULL CHECK (start >= 0),
    stop INTEGER NOT NULL CHECK (stop > start),
    PRIMARY KEY (recording_id, class_id, start)) WITHOUT ROWID;

CREATE TABLE tags (
    recording_id INTEGER NOT NULL REFERENCES recordings,
    class_id INTEGER NOT NULL REFERENCES classes,
    is_present INTEGER NOT NULL,
    PRIMARY KEY (recording_id, class_id)) WITHOUT ROWID;

CREATE TABLE imported_proposals (
    recording_id INTEGER NOT NULL REFERENCES recordings,
    class_id INTEGER NOT NULL REFERENCES classes,
    start INTEGER NOT NULL CHECK (start >= 0),
    stop INTEGER NOT NULL CHECK (stop >= start),
    confidence REAL NOT NULL,
    PRIMARY KEY (recording_id, start, stop, class_id)) WITHOUT ROWID;

CREATE TABLE disagreements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id INTEGER NOT NULL,
    start INTEGER NOT NULL CHECK (start >= 0),
    stop INTEGER NOT NULL CHECK (stop >= start),
    kind TEXT NOT NULL CHECK (kind IN ('presence', 'class', 'edges', 'further', 'tag', 'split')),
    verdict TEXT NOT NULL CHECK (verdict IN ('open', 'mine', 'theirs', 'both')),
    source TEXT NOT NULL,
    opinions TEXT NOT NULL);
CREATE INDEX disagreements_by_recording ON disagreements (recording_id, start);

CREATE VIEW labelled AS
    SELECT recording_id, class_id FROM events UNION ALL
    SELECT recording_id, class_id FROM checked_spans UNION ALL
    SELECT recording_id, class_id FROM tags UNION ALL
    SELECT recording_id, class_id FROM imported_proposals;

CREATE TABLE properties (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL) WITHOUT ROWID;
)";

/// A view in place of a table, or an added constraint, would run the file's own SQL. What a person has added beside
/// Earmark's tables may stay, as it is never asked for.
void requireOwnDefinitions(Database& database, const QString& path)
{
    QSet<QString> stored;
    database.forEachRow("SELECT sql FROM sqlite_master", {},
                        [&](const SqlRow& row) { stored.insert(row.text(0).simplified()); });
    for (const QString& statement : QString(tables).simplified().split(u';', Qt::SkipEmptyParts)) {
        if (const QString definition = statement.trimmed(); !stored.contains(definition))
            throw Error(path, QObject::tr("the project is damaged: “%1” is missing from it, or was redefined")
                                  .arg(definition.section(u' ', 2, 2)));
    }
}

/// Labels can be millions, so they are checked as they are read instead.
void requireSoundLists(Database& database, const QString& path)
{
    for (const char* table : {"recordings", "splits", "classes", "properties"}) {
        database.forEachRow(qPrintable(QString("PRAGMA quick_check(%1)").arg(table)), {},
                            [&](const SqlRow& row) { requireSoundRow(row.text(0) == u"ok", table); });
    }
    // To the rest of the code, an id of 0 means none.
    for (const char* table : {"recordings", "classes"}) {
        database.forEachRow(qPrintable(QString("SELECT id FROM %1 ORDER BY id LIMIT 1").arg(table)), {},
                            [&](const SqlRow& row) { requireSoundRow(row.integer(0) > 0, table); });
    }
    if (database.integer("SELECT count(*) FROM classes") > mostClasses)
        throw Error(path, QObject::tr("a project holds at most %1 classes").arg(mostClasses));
}

} // namespace

void createSchema(Database& database)
{
    database.transaction([&] {
        if (database.integer("SELECT count(*) FROM sqlite_master") > 0)
            return;
        database.runScript(tables);
        database.runScript(qPrintable(QString("PRAGMA application_id = %1; PRAGMA user_version = %2")
                                          .arg(applicationId)
                                          .arg(projectFormatVersion)));
    });
}

void requireKnownSchema(Database& database, const QString& path)
{
    const auto version = database.integer("PRAGMA user_version");
    if (database.integer("PRAGMA application_id") != applicationId || version < 1)
        throw Error(path, QObject::tr("is not an Earmark project"));
    if (version > projectFormatVersion)
        throw Error(path, QObject::tr("was saved by a newer Earmark (project format %1; this version reads %2)")
                              .arg(version)
                              .arg(projectFormatVersion));
    requireOwnDefinitions(database, path);
    requireSoundLists(database, path);
}

} // namespace earmark
