#include "project/schema.h"

#include "base/error.h"

#include <QObject>

namespace earmark {
namespace {

constexpr int applicationId = 0x4561724D; // "EarM"

// Ids are never used twice, so that undo can restore a row under its old id.
// Splits belong to the fingerprint, so that identical audio cannot be in two of them.
// A disagreement has no foreign keys: it lies dormant while its recording is removed, and undo brings it back.
constexpr const char* tables = R"(
CREATE TABLE recordings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    path TEXT NOT NULL UNIQUE,
    file_stamp TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    sample_rate INTEGER NOT NULL CHECK (sample_rate > 0),
    channels INTEGER NOT NULL CHECK (channels > 0),
    length INTEGER NOT NULL CHECK (length > 0),
    group_name TEXT NOT NULL);

CREATE TABLE splits (
    fingerprint TEXT NOT NULL,
    start INTEGER NOT NULL,
    stop INTEGER NOT NULL CHECK (stop > start),
    split TEXT NOT NULL CHECK (split IN ('train', 'validation', 'test')),
    PRIMARY KEY (fingerprint, start)) WITHOUT ROWID;

CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE CHECK (name <> ''),
    colour TEXT NOT NULL,
    former_names TEXT NOT NULL,
    threshold REAL NOT NULL,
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
}

} // namespace earmark
