#include "workflows/import_summary.h"

#include <QObject>

namespace earmark {

std::vector<std::pair<std::int64_t, QString>> accounting(const ImportSummary& summary, ImportStage stage)
{
    const bool isDone = stage == ImportStage::Done;
    std::vector<std::pair<std::int64_t, QString>> lines;
    const auto addIfAny = [&](std::int64_t rows, const QString& text) {
        if (rows > 0)
            lines.emplace_back(rows, text);
    };
    lines.emplace_back(summary.events, isDone ? QObject::tr("imported as events") : QObject::tr("to import as events"));
    addIfAny(summary.tags, isDone ? QObject::tr("imported as tags") : QObject::tr("to import as tags"));
    addIfAny(summary.proposals, isDone ? QObject::tr("imported as proposals, for review")
                                       : QObject::tr("to import as proposals, for review"));
    lines.emplace_back(summary.duplicates, QObject::tr("already there"));
    lines.emplace_back(summary.skipped, QObject::tr("skipped by choice"));
    lines.emplace_back(summary.withoutRecording, QObject::tr("without a recording"));
    addIfAny(summary.refused, QObject::tr("in refused files"));
    for (const auto& [reason, rows] : summary.passedOver)
        addIfAny(rows, QObject::tr("passed over: %1").arg(reason));
    return lines;
}

QStringList sideEffects(const ImportSummary& summary)
{
    QStringList sentences{QObject::tr("New classes: %1.").arg(summary.newClasses.size()),
                          QObject::tr("Recordings marked as checked: %1.").arg(summary.checkedRecordings)};
    if (summary.cutShort > 0)
        sentences.append(QObject::tr("Events cut off at the end of their recording: %1.").arg(summary.cutShort));
    if (summary.withoutChannel > 0)
        sentences.append(QObject::tr("Events that lose their channel, because the recording has fewer: %1.")
                             .arg(summary.withoutChannel));
    if (summary.noLongerAbsent > 0)
        sentences.append(QObject::tr("Tags of a class that was absent from the recording until now: %1.")
                             .arg(summary.noLongerAbsent));
    if (summary.checkedWithoutNewClasses > 0)
        sentences.append(QObject::tr("Recordings checked earlier, in which the new classes are unknown: %1. Importing "
                                     "their tables again checks them for these too.")
                             .arg(summary.checkedWithoutNewClasses));
    return sentences;
}

QString describe(const ImportSummary& summary)
{
    QStringList parts;
    for (const auto& [rows, text] : accounting(summary, ImportStage::Done)) {
        if (rows > 0 || parts.isEmpty())
            parts.append(QString::number(rows) + ' ' + text);
    }
    return QObject::tr("Rows: %1.").arg(parts.join("; ")) + ' ' + sideEffects(summary).join(' ');
}

} // namespace earmark
