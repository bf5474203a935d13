#include "review/doubt_answers.h"

#include "workflows/predictions.h"

#include <QSettings>

namespace earmark {
namespace {

QString keyOf(const Recording& recording)
{
    return "keptLabels/" + QString::fromLatin1(recording.fingerprint);
}

QString entryOf(const Doubt& doubt)
{
    const SampleSpan span = doubt.event ? doubt.event->span : doubt.span;
    return QString("%1 %2 %3")
        .arg(doubt.event ? doubt.event->classId : -doubt.heardClassId)
        .arg(span.start)
        .arg(span.end);
}

} // namespace

bool isKept(const Recording& recording, const Doubt& doubt)
{
    const QStringList entries = QSettings().value(keyOf(recording)).toStringList();
    if (doubt.event)
        return entries.contains(entryOf(doubt));
    // The next model hears the same sound with slightly other edges.
    return std::ranges::any_of(entries, [&doubt](const QString& entry) {
        const auto field = [&entry](int index) { return entry.section(' ', index, index).toLongLong(); };
        return field(0) == -doubt.heardClassId && doubt.span.overlaps({field(1), field(2)});
    });
}

void setKept(const Recording& recording, const Doubt& doubt, bool isNowKept)
{
    QSettings settings;
    QStringList entries = settings.value(keyOf(recording)).toStringList();
    entries.removeAll(entryOf(doubt));
    if (isNowKept)
        entries.append(entryOf(doubt));
    settings.setValue(keyOf(recording), entries);
}

int countKept(const std::vector<Recording>& recordings)
{
    const QSettings settings;
    qsizetype count = 0;
    for (const Recording& recording : recordings)
        count += settings.value(keyOf(recording)).toStringList().size();
    return static_cast<int>(count);
}

Edit correction(const Doubt& doubt)
{
    if (!doubt.event)
        return acceptance(doubt.recordingId, {{doubt.heardClassId, doubt.span}});
    Edit edit = rejection(doubt.recordingId, {{doubt.event->classId, doubt.event->covered()}});
    edit.removed.events = {*doubt.event};
    if (doubt.heardClassId != 0) {
        edit.added.events = {*doubt.event};
        edit.added.events.front().classId = doubt.heardClassId;
    }
    return edit;
}

} // namespace earmark
