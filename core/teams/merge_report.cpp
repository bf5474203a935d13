#include "teams/merge_report.h"

#include "project/split_title.h"

#include <QJsonArray>

namespace earmark {
namespace {

constexpr std::size_t mostEventsInTable = 20;

struct Count {
    const char* key;
    qint64 value;
    QString text;
};

std::vector<Count> countsOf(const MergeCounts& counts)
{
    return {
        {"recordings_matched", counts.recordingsMatched, QObject::tr("Recordings in both copies: %1")},
        {"recordings_added", counts.recordingsAdded, QObject::tr("Recordings added: %1")},
        {"audio_missing", counts.audioMissing,
         QObject::tr(
             "Added recordings whose audio is not here: %1. Training needs it; add the files to reconnect them.")},
        {"events_shared", counts.eventsShared, QObject::tr("Their events that are known here: %1")},
        {"events_agreed", counts.eventsAgreed,
         QObject::tr("Their events that agree with one here, and count once: %1")},
        {"events_taken", counts.eventsTaken, QObject::tr("Their events taken: %1")},
        {"events_disputed", counts.eventsDisputed, QObject::tr("Their events held in a disagreement: %1")},
        {"events_set_aside", counts.eventsSetAside, QObject::tr("Events here that move into a disagreement: %1")},
        {"events_overruled", counts.eventsOverruled, QObject::tr("Events here that their verdicts remove: %1")},
        {"events_completed", counts.eventsCompleted,
         QObject::tr("Events here that gain a note, a band, a channel or a class: %1")},
        {"recordings_checked", counts.recordingsChecked, QObject::tr("Recordings that gain checked time: %1")},
        {"tags_taken", counts.tagsTaken, QObject::tr("Tags taken: %1")},
        {"splits_taken", counts.splitsTaken, QObject::tr("Recordings that gain a split: %1")},
        {"splits_moved", counts.splitsMoved,
         QObject::tr("Recordings here whose split changes: %1. Disputed audio waits in test or validation.")},
        {"disagreements_settled", counts.disagreementsSettled, QObject::tr("Disagreements that they have settled: %1")},
        {"disagreements_opened", counts.disagreementsOpened, QObject::tr("New disagreements: %1")}};
}

QString timeText(const Recording& recording, SampleSpan span)
{
    const auto seconds = [&](std::int64_t sample) { return QString::number(recording.seconds(sample), 'f', 3); };
    return span.isEmpty() ? QObject::tr("%1 s").arg(seconds(span.start))
                          : QObject::tr("%1–%2 s").arg(seconds(span.start), seconds(span.end));
}

QString splitText(const Recording& recording, const SplitSpan& part)
{
    const QString name = splitTitle(part.split);
    return part.span == recording.whole() ? name : name + ' ' + timeText(recording, part.span);
}

QString authorsOf(const Opinion& side)
{
    std::set<QString> authors;
    for (const Event& event : side.events)
        authors.insert(event.author);
    return QStringList(authors.begin(), authors.end()).join(", ");
}

} // namespace

QStringList describe(const MergeResult& result)
{
    QStringList lines;
    for (const auto& [theirs, mine] : result.counts.classesRenamed)
        lines << QObject::tr("Their class “%1” is “%2” here.").arg(theirs, mine);
    if (!result.counts.classesAdded.isEmpty())
        lines << QObject::tr("Classes added: %1").arg(result.counts.classesAdded.join(", "));
    for (const auto& [added, other] : result.counts.classesAlike)
        lines << QObject::tr("“%1” and “%2” differ only in letter case, and stay two classes.").arg(added, other);
    for (const Count& count : countsOf(result.counts)) {
        if (count.value > 0)
            lines << count.text.arg(count.value);
    }
    if (result.applied.isEmpty())
        lines << QObject::tr("It has nothing new.");
    return lines;
}

QJsonObject toJson(const MergeResult& result)
{
    QJsonObject renamed;
    for (const auto& [theirs, mine] : result.counts.classesRenamed)
        renamed[theirs] = mine;
    QJsonArray alike;
    for (const auto& [added, other] : result.counts.classesAlike)
        alike.append(QJsonArray{added, other});
    QJsonObject json{{"source", result.counts.source},
                     {"changed", !result.applied.isEmpty()},
                     {"classes_added", QJsonArray::fromStringList(result.counts.classesAdded)},
                     {"classes_alike", alike},
                     {"classes_renamed", renamed}};
    for (const Count& count : countsOf(result.counts))
        json[count.key] = count.value;
    return json;
}

DisagreementText::DisagreementText(const std::vector<Recording>& recordings, const std::vector<SoundClass>& classes)
{
    for (const Recording& recording : recordings)
        m_recordings[recording.id] = recording;
    for (const SoundClass& soundClass : classes)
        m_classNames[soundClass.id] = soundClass.name;
}

QString DisagreementText::title(const Disagreement& disagreement) const
{
    return disagreement.round > 0 ? QObject::tr("%1 (reopened)").arg(subject(disagreement)) : subject(disagreement);
}

QString DisagreementText::subject(const Disagreement& disagreement) const
{
    QStringList names;
    for (const Event& event : disagreement.events())
        names << m_classNames.value(event.classId);
    names.removeDuplicates();
    switch (disagreement.kind) {
    case Dispute::Presence:
        return QObject::tr("There or not: %1").arg(names.join(", "));
    case Dispute::Class:
        return QObject::tr("Different classes: %1").arg(names.join(", "));
    case Dispute::Edges:
        return QObject::tr("Different edges: %1").arg(names.join(", "));
    case Dispute::Further:
        return QObject::tr("A further opinion: %1").arg(names.join(", "));
    case Dispute::Tag:
        return QObject::tr("In the recording or not: %1").arg(m_classNames.value(disagreement.classId));
    case Dispute::Split:
        break;
    }
    return QObject::tr("Different splits");
}

QString DisagreementText::eventText(const Event& event, const Recording& recording) const
{
    QStringList parts = {m_classNames.value(event.classId), timeText(recording, event.span)};
    if (event.band)
        parts << QObject::tr("%1–%2 Hz").arg(event.band->start, 0, 'f', 0).arg(event.band->end, 0, 'f', 0);
    if (!event.author.isEmpty())
        parts << QObject::tr("by %1").arg(event.author);
    if (!event.note.isEmpty())
        parts << QObject::tr("“%1”").arg(event.note);
    return parts.join(", ").simplified();
}

QString DisagreementText::opinion(const Disagreement& disagreement, const Opinion& side, std::size_t mostEvents) const
{
    const Recording& recording = m_recordings.at(disagreement.recordingId);
    QStringList parts;
    if (side.tag)
        parts << (*side.tag ? QObject::tr("tagged as present") : QObject::tr("tagged as absent"));
    const std::size_t count = side.events.size() + side.splits.size();
    for (std::size_t index = 0; index < std::min(count, mostEvents); ++index)
        parts << (index < side.events.size() ? eventText(side.events[index], recording)
                                             : splitText(recording, side.splits[index - side.events.size()]));
    if (count > mostEvents)
        parts << QObject::tr("and %1 more").arg(count - mostEvents);
    if (!parts.isEmpty())
        return parts.join("; ");
    // The side may have other events of the class there, which both copies share.
    if (disagreement.kind == Dispute::Presence)
        return QObject::tr("checked, and has no such event");
    const bool isElsewhere =
        disagreement.kind == Dispute::Further || (disagreement.kind == Dispute::Tag && side.isEmpty());
    return isElsewhere ? QObject::tr("only what another disagreement holds") : QObject::tr("checked, and found none");
}

ReportTable DisagreementText::table(const std::vector<Disagreement>& disagreements) const
{
    using enum ReportColumn::Kind;
    ReportTable table{{{"recording", QObject::tr("Recording"), Text},
                       {"start", QObject::tr("Start (s)"), Number},
                       {"end", QObject::tr("End (s)"), Number},
                       {"kind", QObject::tr("Kind"), Text},
                       {"subject", QObject::tr("Disagreement"), Text},
                       {"mine", QObject::tr("Mine"), Text},
                       {"theirs", QObject::tr("Theirs"), Text},
                       {"my_authors", QObject::tr("My authors"), Text},
                       {"their_authors", QObject::tr("Their authors"), Text},
                       {"source", QObject::tr("Other copy"), Text}}};
    const QStringList kinds = disputeNames();
    for (const Disagreement& one : disagreements) {
        const Recording& recording = m_recordings.at(one.recordingId);
        table.rows.push_back({recording.name, recording.seconds(one.span.start), recording.seconds(one.span.end),
                              kinds.at(static_cast<int>(one.kind)), title(one),
                              opinion(one, one.mine, mostEventsInTable), opinion(one, one.theirs, mostEventsInTable),
                              authorsOf(one.mine), authorsOf(one.theirs), one.source});
    }
    return table;
}

} // namespace earmark
