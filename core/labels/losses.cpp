#include "labels/losses.h"

#include "labels/table_builder.h"

#include <QObject>

namespace earmark {

QStringList lossesOf(const LabelTable& table, const QString& format, unsigned holds)
{
    QStringList losses;
    const auto report = [&](Holds kind, const QString& sentence, bool (*has)(const TimedLabel&)) {
        if ((holds & kind) == 0 && countLabels(table, has) > 0)
            losses.append(sentence.arg(format));
    };
    report(HoldsBands, QObject::tr("Frequency bands were left out, because the %1 format has none."),
           [](const TimedLabel& label) { return label.band.has_value(); });
    report(HoldsNotes, QObject::tr("Notes were left out, because the %1 format has none."),
           [](const TimedLabel& label) { return !label.note.isEmpty(); });
    report(HoldsChannels, QObject::tr("Channels were left out, because the %1 format has none."),
           [](const TimedLabel& label) { return label.channel.has_value(); });
    report(HoldsScores, QObject::tr("Scores were left out, because the %1 format has none."),
           [](const TimedLabel& label) { return label.score.has_value(); });
    const auto hasTags = [](const FileLabels& file) { return !file.tags.isEmpty(); };
    if ((holds & HoldsTags) == 0 && std::ranges::any_of(table.files, hasTags))
        losses.append(
            QObject::tr("Tags of whole recordings were left out, because the %1 format has none.").arg(format));
    return losses;
}

void addLoss(QStringList& losses, const QString& sentence)
{
    if (!losses.contains(sentence))
        losses.append(sentence);
}

double lastEventEnd(const FileLabels& file)
{
    double end = 0;
    for (const TimedLabel& label : file.labels)
        end = std::max(end, label.time.end);
    return end;
}

double assumedDuration(const FileLabels& file, QStringList& losses)
{
    if (file.duration)
        return *file.duration;
    addLoss(losses, QObject::tr("The length of the audio is unknown, so it was assumed to end with its last event."));
    return lastEventEnd(file);
}

int assumedSampleRate(const FileLabels& file, QStringList& losses)
{
    constexpr int commonestRate = 44100;
    if (file.sampleRate > 0)
        return *file.sampleRate;
    addLoss(losses, QObject::tr("The sample rate is unknown, so %1 Hz was assumed.").arg(commonestRate));
    return commonestRate;
}

} // namespace earmark
