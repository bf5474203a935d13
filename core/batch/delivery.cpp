#include "batch/delivery.h"

#include "base/error.h"
#include "base/files.h"
#include "batch/activity.h"
#include "batch/clips.h"
#include "batch/proposals.h"
#include "labels/label_files.h"
#include "labels/output_folder.h"
#include "language/english.h"
#include "plots/report_folder.h"
#include "project/project.h"
#include "workflows/output_paths.h"

#include <QFileInfo>

namespace earmark {
namespace {

/// Returns its path, or nothing if all was read.
QString writeFaults(const BatchResults& results, const QString& labelPath)
{
    QString path = QFileInfo(labelPath).isDir() ? QDir(labelPath).filePath("unread.log") : labelPath + ".unread.log";
    const QStringList faults = results.faults();
    if (faults.isEmpty()) {
        QFile::remove(path);
        return {};
    }
    writeAtomically(path, faults.join('\n').toUtf8() + '\n');
    return path;
}

/// A file that is there may hold a person's labels, or days of work on other recordings.
QStringList writeKeepingOld(const LabelTable& table, const Delivery& delivery)
{
    const QFileInfo old(QFileInfo(delivery.labelPath).canonicalFilePath());
    if (!old.isFile() || old.size() == 0)
        return writeLabelFile(table, delivery.format, delivery.labelPath);
    QStringList notes;
    const QByteArray text = labelFileText(table, delivery.format, notes).toUtf8();
    for (const QString& backup : writeIntoFolder(old.path(), {old.fileName()}, {text}))
        notes.append(QObject::tr("Files replaced: %1. Their old content is kept, as in %2.").arg("1", backup));
    return notes;
}

/// Returns how many events or tags it wrote.
qsizetype writeLabels(LabelTable& table, const Delivery& delivery, Reporter& reporter)
{
    const bool wantsTags = holdsOnlyTags(delivery.format);
    qsizetype count = 0;
    for (FileLabels& file : table.files) {
        wantsTags ? file.labels.clear() : file.tags.clear();
        count += std::ssize(file.labels) + file.tags.size();
    }
    for (const QString& loss : writeKeepingOld(table, delivery))
        reporter.note(loss);
    return count;
}

} // namespace

void requireDeliverable(const Delivery& delivery)
{
    requireLabelFormat(delivery.format);
    requireLabelOutput(delivery.labelPath);
    if (!holdsOneRecording(delivery.format) &&
        (QFileInfo(delivery.labelPath).isDir() || delivery.labelPath.endsWith('/')))
        throw Error(delivery.labelPath, QObject::tr("is a folder, not a file"));
    if (QFileInfo(delivery.clipsFolder).isFile())
        throw Error(delivery.clipsFolder, QObject::tr("cannot be made as a folder"));
    if (!delivery.activityFolder.isEmpty())
        requireReportFolder(delivery.activityFolder);
    if (QFileInfo::exists(delivery.projectPath))
        Project::open(delivery.projectPath);
    else if (!delivery.projectPath.isEmpty())
        requireWritable(delivery.projectPath);
}

QStringList deliver(BatchResults results, const Delivery& delivery, Reporter& reporter)
{
    // The labels come first, so that they are there whatever else fails. They take a copy only if more is to come.
    const bool hasMore = !(delivery.clipsFolder + delivery.activityFolder + delivery.projectPath).isEmpty();
    const auto read = results.found.files.size();
    LabelTable table = hasMore ? results.found : std::move(results.found);
    const qsizetype count = writeLabels(table, delivery, reporter);
    QStringList lines{(holdsOnlyTags(delivery.format) ? QObject::tr("Tags found: %1. Files read: %2 of %3.")
                                                      : QObject::tr("Events found: %1. Files read: %2 of %3."))
                          .arg(count)
                          .arg(read)
                          .arg(results.files.size())};
    if (const QString path = writeFaults(results, delivery.labelPath); !path.isEmpty())
        lines.append(QObject::tr("Files that could not be read, or only in part: %1. They are listed in %2.")
                         .arg(QString::number(results.faults().size()), path));
    if (!delivery.activityFolder.isEmpty()) {
        QString page;
        workInEnglish(reporter, [&](Reporter& console) {
            page = writeActivity(results, delivery.activityFolder, delivery.clockOffsetHours, console);
        });
        lines.append(QObject::tr("Activity by hour and day: %1").arg(page));
    }
    if (!delivery.clipsFolder.isEmpty())
        writeClips(results, delivery.clipsFolder, delivery.clipMarginSeconds, reporter);
    if (!delivery.projectPath.isEmpty())
        lines.append(describe(loadAsProposals(results, delivery.projectPath, reporter)));
    return lines;
}

} // namespace earmark
