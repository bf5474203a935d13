#pragma once

#include "base/reporter.h"
#include "plots/report_section.h"

#include <QMap>

namespace earmark {

/// Something that the whole report is about, such as the model.
struct ReportFact {
    QString key; ///< In snake_case, for JSON
    QString title;
    QString text;
};

struct Report {
    QString title;
    std::vector<ReportFact> facts;
    QStringList notes;
    std::vector<ReportSection> sections;
};

/// Contents by file name.
using ReportFiles = QMap<QString, QByteArray>;

/// Writes each section's figure as NAME.png, .pdf, .csv and .json, its table as NAME-table.csv and .json, and
/// report.html and report.json, as replaceReport() does. Returns the path of the page. Throws an Error.
QString writeReport(const Report& report, const QString& folder, Reporter& reporter);

/// A page that needs no other file. It takes the pictures from the files.
QByteArray toHtml(const Report& report, const ReportFiles& files);

// The endings of the files that a section has, after its name.
QStringList figureEndings(const ReportSection& section);
QStringList tableEndings(const ReportSection& section);

} // namespace earmark
