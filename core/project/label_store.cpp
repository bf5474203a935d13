#include "project/label_store.h"

#include "base/error.h"

#include <QObject>

namespace earmark {
namespace {

const QStringList originNames = {"drawn", "imported", "accepted"};

SqlValue idOrNull(Id id)
{
    return id == 0 ? SqlValue() : SqlValue(id);
}

std::vector<SqlValue> columnsOf(const Event& event)
{
    return {idOrNull(event.id),
            event.recordingId,
            idOrNull(event.classId),
            event.span.start,
            event.span.end,
            event.band ? SqlValue(event.band->start) : SqlValue(),
            event.band ? SqlValue(event.band->end) : SqlValue(),
            event.channel ? SqlValue(*event.channel) : SqlValue(),
            event.note,
            event.author,
            originNames.at(static_cast<int>(event.origin))};
}

Event eventFrom(const SqlRow& row)
{
    return {row.integer(0),
            row.integer(1),
            row.integer(2),
            {row.integer(3), row.integer(4)},
            row.isNull(5) ? std::nullopt : std::optional(FrequencyBand{row.real(5), row.real(6)}),
            row.isNull(7) ? std::nullopt : std::optional(static_cast<int>(row.integer(7))),
            row.text(8),
            row.text(9),
            static_cast<Origin>(std::max<qsizetype>(0, originNames.indexOf(row.text(10))))};
}

struct CheckedChange {
    std::vector<SampleSpan> removed;
    std::vector<SampleSpan> added;
};

void changeChecked(Database& database, Id recordingId, Id classId, const CheckedChange& change, Edit& applied)
{
    std::vector<SampleSpan> stored;
    database.forEachRow("SELECT start, stop FROM checked_spans WHERE recording_id = ? AND class_id = ? ORDER BY start",
                        {recordingId, classId},
                        [&](const SqlRow& row) { stored.push_back({row.integer(0), row.integer(1)}); });
    const SampleSpans before(stored);
    const SampleSpans after = before.without(SampleSpans(change.removed)).united(SampleSpans(change.added));

    for (const SampleSpan& span : stored) {
        if (!std::ranges::binary_search(after.spans(), span))
            database.run("DELETE FROM checked_spans WHERE recording_id = ? AND class_id = ? AND start = ?",
                         {recordingId, classId, span.start});
    }
    for (const SampleSpan& span : after) {
        if (!std::ranges::binary_search(stored, span))
            database.run("INSERT INTO checked_spans VALUES (?, ?, ?, ?)", {recordingId, classId, span.start, span.end});
    }

    for (const SampleSpan& span : before.without(after))
        applied.removed.checked.push_back({recordingId, classId, span});
    for (const SampleSpan& span : after.without(before))
        applied.added.checked.push_back({recordingId, classId, span});
}

void writeChecked(Database& database, const Edit& edit, Edit& applied)
{
    std::map<std::pair<Id, Id>, CheckedChange> changes;
    for (const CheckedSpan& checked : edit.removed.checked)
        changes[{checked.recordingId, checked.classId}].removed.push_back(checked.span);
    for (const CheckedSpan& checked : edit.added.checked)
        changes[{checked.recordingId, checked.classId}].added.push_back(checked.span);
    for (const auto& [key, change] : changes)
        changeChecked(database, key.first, key.second, change, applied);
}

} // namespace

RecordingLabels readLabels(Database& database, Id recordingId)
{
    RecordingLabels labels;
    database.forEachRow(
        "SELECT id, recording_id, class_id, start, stop, low_hz, high_hz, channel, note, author, origin "
        "FROM events WHERE recording_id = ? ORDER BY start, id",
        {recordingId}, [&](const SqlRow& row) { labels.events.push_back(eventFrom(row)); });

    std::map<Id, std::vector<SampleSpan>> checked;
    database.forEachRow(
        "SELECT class_id, start, stop FROM checked_spans WHERE recording_id = ?", {recordingId},
        [&](const SqlRow& row) { checked[row.integer(0)].push_back({row.integer(1), row.integer(2)}); });
    for (auto& [classId, spans] : checked)
        labels.checked[classId] = SampleSpans(std::move(spans));
    return labels;
}

Edit writeEdit(Database& database, const Edit& edit, const QString& projectPath)
{
    Edit applied{{edit.removed.classes, edit.removed.events, {}}, {edit.added.classes, edit.added.events, {}}};

    for (SoundClass& added : applied.added.classes) {
        if (database.integer("SELECT count(*) FROM classes WHERE name = ?", {added.name}) > 0)
            throw Error(projectPath, QObject::tr("there is already a class named “%1”").arg(added.name));
        added.id = database.insert("INSERT INTO classes VALUES (?, ?)", {idOrNull(added.id), added.name});
    }
    for (const Event& removed : edit.removed.events) {
        if (database.run("DELETE FROM events WHERE id = ? AND (recording_id, class_id, start, stop, low_hz, high_hz, "
                         "channel, note, author, origin) IS (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                         columnsOf(removed)) != 1)
            throw Error(projectPath, QObject::tr("another window or command has changed this event"));
    }
    for (Event& added : applied.added.events)
        added.id = database.insert("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", columnsOf(added));
    writeChecked(database, edit, applied);
    for (const SoundClass& removed : edit.removed.classes) {
        if (database.integer("SELECT EXISTS (SELECT 1 FROM events WHERE class_id = ?1) "
                             "OR EXISTS (SELECT 1 FROM checked_spans WHERE class_id = ?1)",
                             {removed.id}) != 0)
            throw Error(projectPath, QObject::tr("the class “%1” is in use").arg(removed.name));
        database.run("DELETE FROM classes WHERE id = ?", {removed.id});
    }
    return applied;
}

} // namespace earmark
