#pragma once

#include <QByteArray>
#include <QtEndian>

// A project and a model of format version 1, made without Earmark's writers. People hold such files, so what stands
// here must never follow a change of the code: a later format gets a file of its own, and a migration.

namespace earmark::test {

constexpr const char* projectOfFormatOne = R"(
PRAGMA application_id = 0x4561724D;
PRAGMA user_version = 1;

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

INSERT INTO recordings VALUES
    (1, 'dawn.wav', 'audio/dawn.wav', 'stamp', 'aa11', 48000, 2, 6000000000, 'pond'),
    (4, '밤.flac', '../밤.flac', '', 'bb22', 8000, 1, 80000, '');
INSERT INTO splits VALUES
    ('aa11', 0, 4000000000, 'train'), ('aa11', 4000000000, 6000000000, 'validation'), ('bb22', 0, 80000, 'test');
INSERT INTO classes VALUES (1, 'owl', '#aa5500', '["hoot","bird"]', 0.35, 'cc33'), (3, '개구리', '', '[]', 0, '');
INSERT INTO events VALUES
    (2, 1, 1, 5000000000, 5000048000, 300.5, 900, 1, 'far away', 'first', 'drawn'),
    (5, 1, NULL, 100, 100, NULL, NULL, NULL, '', 'second', 'imported'),
    (6, 4, 3, 8000, 16000, NULL, NULL, NULL, '', '', 'accepted');
INSERT INTO checked_spans VALUES (1, 1, 0, 480000), (1, 1, 5000000000, 6000000000);
INSERT INTO tags VALUES (4, 1, 0), (4, 3, 1);
INSERT INTO imported_proposals VALUES (4, 1, 400, 800, 0.75);
INSERT INTO disagreements VALUES
    (1, 1, 1000, 2000, 'presence', 'open', 'copy.earmark',
     '{"mine": {"events": [], "tag": null, "checked": [], "splits": []},
       "theirs": {"events": [{"start": 1000, "stop": 2000, "class": [3, "개구리"], "note": "faint", "author": "second",
                              "origin": 1, "band": [100, 200], "channel": 0}],
                  "tag": null, "checked": [], "splits": []}}'),
    (2, 4, 0, 80000, 'tag', 'mine', 'copy.earmark',
     '{"class": [1, "owl"],
       "mine": {"events": [], "tag": false, "checked": [{"start": 0, "stop": 800}], "splits": []},
       "theirs": {"events": [], "tag": true, "checked": [], "splits": []}}'),
    (3, 4, 0, 80000, 'split', 'theirs', 'copy.earmark',
     '{"mine": {"events": [], "tag": null, "checked": [], "splits": [{"start": 0, "stop": 80000, "split": "train"}]},
       "theirs": {"events": [], "tag": null, "checked": [], "splits": [{"start": 0, "stop": 80000, "split": "test"}]}}');
INSERT INTO properties VALUES ('active_model', 'models/first.safetensors');
)";

/// The header as it lies in the file, where each value of the metadata is JSON inside a string.
constexpr const char* modelHeaderOfFormatOne =
    R"({"__metadata__":{"earmark_format_version":"1",)"
    R"("earmark_model":"{\"architecture\":\"compact\",\"width\":0.5,)"
    R"(\"front_end\":{\"sample_rate\":32000,\"window_length\":512,\"frame_rate\":80,\"chunk_frames\":128,)"
    R"(\"mel_bands\":96,\"lowest_hertz\":200,\"highest_hertz\":12000,\"embedding_values\":64},)"
    R"(\"classes\":[\"owl\",\"개구리\"],\"thresholds\":[0.35,0.6],\"median_frames\":1,)"
    R"(\"box_frames\":[4,16],\"tag_threshold\":0.25,\"training\":{\"recipe\":\"strong\"},)"
    R"(\"updated_from\":\"../before.safetensors\",\"encoder_md5\":\"dd44\",)"
    R"(\"weights_md5\":\"c61888252347d1cd699ad4d015022392\"}",)"
    R"("earmark_label_digests":"{\"digests\":[7,4000000000]}",)"
    R"("earmark_learned_from":"{\"aa11\":[[0,480000],[5000000000,6000000000]]}",)"
    R"("earmark_history":"{\"stages\":[{\"steps\":20}]}",)"
    R"("earmark_pseudo_labels":"{\"rows\":[[\"bb22\",0,8000,\"owl\",0.875]]}"},)"
    R"("cnn.weight":{"dtype":"F32","shape":[1,2],"data_offsets":[0,8]},)"
    R"("head.bias":{"dtype":"F32","shape":[],"data_offsets":[8,12]},)"
    R"("pretrained.conv1.bias":{"dtype":"F32","shape":[1],"data_offsets":[12,16]}})";

/// The floats 1, -2, 0.5 and 3.
inline const QByteArray modelDataOfFormatOne = QByteArray::fromHex("0000803f000000c00000003f00004040");

inline QByteArray safetensorsBytes(const QByteArray& header, const QByteArray& data)
{
    QByteArray size(sizeof(qint64), 0);
    qToLittleEndian<qint64>(header.size(), size.data());
    return size + header + data;
}

} // namespace earmark::test
