#include "project/label_store.h"

#include "project/stored_values.h"

#include <cmath>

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

bool isSound(const Event& event)
{
    const FrequencyBand band = event.band.value_or(FrequencyBand());
    const int channel = event.channel.value_or(0);
    return isPossible(event.span) && std::isfinite(band.length()) && channel >= 0 && channel <= mostChannels;
}

bool isInOrder(const Event& first, const Event& second)
{
    return std::pair(first.span.start, first.id) < std::pair(second.span.start, second.id);
}

struct CheckedChange {
    std::vector<SampleSpan> removed;
    std::vector<SampleSpan> added;
};

void changeChecked(Database& database, Id recordingId, Id classId, const CheckedChange& change, Edit& applied)
{
    std::vector<SampleSpan> stored;
    database.forEachRow("SELECT start, stop FROM checked_spans WHERE recording_id = ? AND class_id = ? ORDER BY start",
                        {recordingId, classId}, [&](const SqlRow& row) {
                            stored.push_back({row.integer(0), row.integer(1)});
                            requireSoundRow(isPossible(stored.back()), "checked_spans");
                        });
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

void writeTags(Database& database, const Edit& edit, Edit& applied)
{
    const auto remove = [&](const Tag& tag) {
        if (database.run("DELETE FROM tags WHERE (recording_id, class_id, is_present) = (?, ?, ?)",
                         {tag.recordingId, tag.classId, int{tag.isPresent}}) > 0)
            applied.removed.tags.push_back(tag);
    };
    std::ranges::for_each(edit.removed.tags, remove);
    for (const Tag& tag : edit.added.tags) {
        remove({tag.recordingId, tag.classId, !tag.isPresent});
        if (database.run("INSERT OR IGNORE INTO tags VALUES (?, ?, ?)",
                         {tag.recordingId, tag.classId, int{tag.isPresent}}) > 0)
            applied.added.tags.push_back(tag);
    }
}

void writeProposals(Database& database, const Edit& edit, Edit& applied)
{
    const auto write = [&](const char* sql, const LabelRows& rows, LabelRows& written) {
        for (const ImportedProposal& row : rows.proposals) {
            if (database.run(sql, {row.recordingId, row.classId, row.span.start, row.span.end, row.confidence}) > 0)
                written.proposals.push_back(row);
        }
    };
    write("DELETE FROM imported_proposals WHERE (recording_id, class_id, start, stop, confidence) = (?, ?, ?, ?, ?)",
          edit.removed, applied.removed);
    write("INSERT OR IGNORE INTO imported_proposals VALUES (?, ?, ?, ?, ?)", edit.added, applied.added);
}

} // namespace

std::vector<Event> readEvents(Database& database, Id recordingId)
{
    std::vector<Event> events;
    database.forEachRow(
        "SELECT events.id, recording_id, classes.id, start, stop, low_hz, high_hz, channel, note, author, origin, "
        "classes.id IS class_id FROM events LEFT JOIN classes ON classes.id = class_id "
        "WHERE recording_id = ? ORDER BY start, events.id",
        {recordingId}, [&](const SqlRow& row) {
            Event event = eventFrom(row);
            const bool hasKnownClass = row.integer(11) != 0;
            requireSoundRow(hasKnownClass && event.recordingId == recordingId && isSound(event) &&
                                (events.empty() || isInOrder(events.back(), event)),
                            "events");
            events.push_back(std::move(event));
        });
    return events;
}

RecordingLabels readLabels(Database& database, Id recordingId, std::vector<Event> events)
{
    RecordingLabels labels{.events = std::move(events)};
    std::map<Id, std::vector<SampleSpan>> checked;
    database.forEachRow("SELECT classes.id, start, stop FROM checked_spans LEFT JOIN classes ON classes.id = class_id "
                        "WHERE recording_id = ?",
                        {recordingId}, [&](const SqlRow& row) {
                            const SampleSpan span{row.integer(1), row.integer(2)};
                            requireSoundRow(!row.isNull(0) && isPossible(span), "checked_spans");
                            checked[row.integer(0)].push_back(span);
                        });
    for (auto& [classId, spans] : checked)
        labels.checked[classId] = SampleSpans(std::move(spans));
    database.forEachRow(
        "SELECT classes.id, is_present FROM tags LEFT JOIN classes ON classes.id = class_id WHERE recording_id = ?",
        {recordingId}, [&](const SqlRow& row) {
            requireSoundRow(!row.isNull(0), "tags");
            labels.tags[row.integer(0)] = row.integer(1) != 0;
        });
    return labels;
}

std::vector<ImportedProposal> readProposals(Database& database, Id recordingId)
{
    std::vector<ImportedProposal> proposals;
    database.forEachRow(
        "SELECT classes.id, start, stop, confidence FROM imported_proposals LEFT JOIN classes ON classes.id = class_id "
        "WHERE recording_id = ? ORDER BY start",
        {recordingId}, [&](const SqlRow& row) {
            const ImportedProposal proposal{recordingId, row.integer(0), {row.integer(1), row.integer(2)}, row.real(3)};
            requireSoundRow(!row.isNull(0) && isPossible(proposal.span) && proposal.confidence >= 0 &&
                                proposal.confidence <= 1,
                            "imported_proposals");
            proposals.push_back(proposal);
        });
    return proposals;
}

Edit writeLabels(Database& database, const Edit& edit, const QString& projectPath)
{
    Edit applied{{.events = edit.removed.events}, {.events = edit.added.events}};
    for (const Event& removed : edit.removed.events) {
        if (database.run("DELETE FROM events WHERE id = ? AND (recording_id, class_id, start, stop, low_hz, high_hz, "
                         "channel, note, author, origin) IS (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                         columnsOf(removed)) != 1)
            throw Error(projectPath, QObject::tr("another window or command has changed this event"));
    }
    if (!std::ranges::all_of(applied.added.events, isSound))
        throw Error(projectPath, QObject::tr("an event has an impossible time, band or channel"));
    for (Event& added : applied.added.events)
        added.id = database.insert("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", columnsOf(added));
    writeChecked(database, edit, applied);
    writeTags(database, edit, applied);
    writeProposals(database, edit, applied);
    return applied;
}

} // namespace earmark
