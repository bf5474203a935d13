#include "plots/report.h"

#include "base/error.h"
#include "base/files.h"
#include "plots/figure_files.h"
#include "plots/report_folder.h"
#include "plots/report_table.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace earmark {
namespace {

ReportFiles figureFiles(const Report& report, Reporter& reporter)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(QDir::tempPath(), QObject::tr("cannot be written (%1)").arg(folder.errorString()));
    QStringList stems;
    for (const ReportSection& section : report.sections) {
        if (figureEndings(section).isEmpty())
            continue;
        stems.append(folder.filePath(section.name));
        writeFigure(*section.figure, stems.back() + ".json");
        writeAtomically(stems.back() + ".csv", toCsv(*section.figure));
    }
    drawFigureFiles(stems, reporter);

    ReportFiles files;
    for (const ReportSection& section : report.sections) {
        for (const QString& ending : figureEndings(section))
            files[section.name + ending] = readWholeFile(folder.filePath(section.name + ending), largestReportFile);
    }
    return files;
}

QJsonObject summaryOf(const Report& report)
{
    QJsonArray sections;
    for (const ReportSection& section : report.sections) {
        QJsonArray files;
        for (const QString& ending : figureEndings(section) + tableEndings(section))
            files.append(section.name + ending);
        sections.append(
            QJsonObject{{"name", section.name}, {"title", section.title}, {"text", section.text}, {"files", files}});
    }
    QJsonObject summary{{"notes", QJsonArray::fromStringList(report.notes)}, {"sections", sections}};
    for (const ReportFact& fact : report.facts)
        summary[fact.key] = fact.text;
    return summary;
}

void requireOwnNames(const Report& report)
{
    QStringList taken = {"report"};
    for (const ReportSection& section : report.sections) {
        if (!isReportFileName(section.name) || taken.contains(section.name) || taken.contains(section.name + "-table"))
            throw Error(QObject::tr("“%1” cannot name the files of a section").arg(section.name));
        taken << section.name << section.name + "-table";
    }
}

} // namespace

QStringList figureEndings(const ReportSection& section)
{
    return section.figure && !section.figure->panels.empty() ? QStringList{".png", ".pdf", ".csv", ".json"}
                                                             : QStringList();
}

QStringList tableEndings(const ReportSection& section)
{
    return section.table ? QStringList{"-table.csv", "-table.json"} : QStringList();
}

QString writeReport(const Report& report, const QString& folder, Reporter& reporter)
{
    requireOwnNames(report);
    ReportFiles files = figureFiles(report, reporter);
    for (const ReportSection& section : report.sections) {
        if (section.table) {
            files[section.name + "-table.csv"] = toCsv(*section.table);
            files[section.name + "-table.json"] = QJsonDocument(toJson(*section.table)).toJson();
        }
    }
    files[reportPageName] = toHtml(report, files);
    replaceReport(folder, files, summaryOf(report));
    return QDir(folder).filePath(reportPageName);
}

} // namespace earmark
