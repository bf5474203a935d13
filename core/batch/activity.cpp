#include "batch/activity.h"

#include "audio/start_time.h"
#include "base/files.h"
#include "labels/text/name_fields.h"
#include "plots/figure_files.h"
#include "plots/report.h"

#include <QFileInfo>

#include <cmath>

namespace earmark {
namespace {

QByteArray clockTimesCsv(const BatchResults& results, const std::vector<QDateTime>& starts)
{
    const QStringList paths = results.pathsRead();
    QByteArray text = "filename,start_seconds,end_seconds,label,score,clock_time,folder\n";
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const FileLabels& file = results.found.files[index];
        const QString name = textCell(file.fileName);
        const QString folder = textCell(QFileInfo(paths[index]).path());
        for (const TimedLabel& label : file.labels) {
            const QDateTime time = starts[index].addMSecs(std::llround(1000 * label.time.start));
            text += joinRow({name, numberCell(label.time.start), numberCell(label.time.end), textCell(label.className),
                             numberCell(label.score.value_or(1)), time.toString("yyyy-MM-dd HH:mm:ss.zzz"), folder},
                            ',')
                        .toUtf8();
        }
    }
    return text;
}

} // namespace

std::vector<QDateTime> startTimes(const BatchResults& results, double offsetHours, Reporter& reporter)
{
    const QStringList paths = results.pathsRead();
    std::vector<QDateTime> starts;
    QStringList unknown;
    for (const QString& path : paths) {
        reporter.progress(QObject::tr("Reading clock times"),
                          static_cast<double>(starts.size()) / static_cast<double>(paths.size()));
        starts.push_back(startTimeOf(path).addSecs(std::llround(3600 * offsetHours)));
        if (!starts.back().isValid())
            unknown.append(path);
    }
    if (!unknown.isEmpty())
        reporter.note(QObject::tr("Recordings without a clock time, which the activity leaves out: %1, such as %2.")
                          .arg(QString::number(unknown.size()), unknown.front()));
    return starts;
}

QString writeActivity(const BatchResults& results, const QString& folder, double offsetHours, Reporter& reporter)
{
    const std::vector<QDateTime> starts = startTimes(results, offsetHours, reporter);
    const auto timed = std::ranges::count_if(starts, &QDateTime::isValid);
    const Report report{
        .title = QObject::tr("Activity"),
        .facts = {{"recordings", QObject::tr("Recordings counted"), QString::number(timed)},
                  {"without_clock_time", QObject::tr("Without a clock time"),
                   QString::number(std::ssize(starts) - timed)},
                  {"unreadable", QObject::tr("Unreadable"), QString::number(results.files.size() - starts.size())},
                  {"clock_offset_hours", QObject::tr("Hours added to the clock"), QString::number(offsetHours)}},
        .sections = activitySections(results, starts)};
    const QString page = writeReport(report, folder, reporter);
    writeAtomically(folder + "/clock-times.csv", clockTimesCsv(results, starts));
    return page;
}

} // namespace earmark
