#include "plots/report.h"
#include "plots/report_table.h"

#include <QtEndian>

namespace earmark {
namespace {

constexpr std::size_t mostRowsShown = 200;
constexpr std::size_t mostRoomyColumns = 10;
constexpr qsizetype longestUnbrokenCell = 32;

constexpr const char* head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1c1e21; background: #fff; max-width: 66em; margin: 2.5em auto;
       padding: 0 1.5em; }
h1 { font-size: 1.7em; line-height: 1.2; margin: 0 0 .6em; overflow-wrap: anywhere; }
h2 { font-size: 1.25em; margin: 2em 0 .4em; padding-top: .8em; border-top: 1px solid #d8dce0; }
p, li { max-width: 52em; overflow-wrap: anywhere; }
p { margin: .4em 0 .8em; white-space: pre-line; }
a { color: #0b62a4; text-decoration: none; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .1em 1.2em; margin: 0 0 1.2em; }
dt, .files { color: #5f666d; }
dd { margin: 0; overflow-wrap: anywhere; }
nav ol { columns: 20em; margin: 0; }
.notes { background: #fdf6e3; border-left: 3px solid #e69f00; padding: .6em 1em .6em 2em; }
.files { font-size: .85em; }
img { display: block; max-width: 100%; margin: 1em 0; }
.table { overflow: auto; width: fit-content; max-width: 100%; max-height: 36em; margin: 1em 0; }
table { border-collapse: collapse; font-size: .9em; font-variant-numeric: tabular-nums; border-top: 1.5px solid;
        border-bottom: 1.5px solid; }
th, td { padding: .25em .6em; text-align: right; }
th { position: sticky; top: 0; background: #fff; box-shadow: inset 0 -1px; vertical-align: bottom; line-height: 1.25; }
td { white-space: nowrap; }
.text, .long { text-align: left; }
.long { white-space: normal; overflow-wrap: anywhere; min-width: 14em; }
.wide { font-size: .8em; }
.wide th, .wide td { padding: .3em .4em; }
tbody tr:nth-child(even) { background: #f4f6f8; }
@page { margin: 16mm; }
@media print {
  body { font-size: 9.5pt; max-width: none; margin: 0; padding: 0; }
  nav, .files { display: none; }
  h2, h2 + p { break-after: avoid; }
  img, tr, p { break-inside: avoid; }
  img { max-height: 215mm; object-fit: contain; }
  .table { overflow: visible; max-height: none; }
  th { position: static; box-shadow: none; border-bottom: 1px solid; }
  table { font-size: .8em; }
  .wide { font-size: .66em; }
}
</style>
)";

QString element(const char* name, const QString& text, const char* attributes = "")
{
    return QString("<%1%2>%3</%1>").arg(name, attributes, text.toHtmlEscaped());
}

QString tableHtml(const ReportTable& table)
{
    if (table.rows.empty())
        return {};
    const auto alignment = [&](std::size_t column, const QString& cell = {}) {
        if (cell.size() > longestUnbrokenCell)
            return " class=\"long\"";
        return table.columns[column].kind == ReportColumn::Kind::Text ? " class=\"text\"" : "";
    };
    QString html = QString("<div class=\"table\"><table%1>\n<thead><tr>")
                       .arg(table.columns.size() > mostRoomyColumns ? " class=\"wide\"" : "");
    for (std::size_t column = 0; column < table.columns.size(); ++column)
        html += element("th", table.columns[column].title, alignment(column));
    html += "</tr></thead>\n<tbody>\n";
    for (std::size_t row = 0; row < std::min(table.rows.size(), mostRowsShown); ++row) {
        html += "<tr>";
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const QString cell = cellText(cellOf(table, row, column), table.columns[column].kind);
            html += element("td", cell, alignment(column, cell));
        }
        html += "</tr>\n";
    }
    html += "</tbody></table></div>\n";
    if (table.rows.size() > mostRowsShown)
        html += element("p", QObject::tr("These are the first %1 of %2 rows. The CSV file has all.")
                                 .arg(mostRowsShown)
                                 .arg(table.rows.size()));
    return html;
}

QString pictureHtml(const QByteArray& png, const QString& description)
{
    // In proportion to its pixels, so that the lettering of all figures is as large as the small print.
    constexpr qsizetype widthOffset = 16;
    constexpr double pixelsPerEm = 44;
    const quint32 width = png.size() < widthOffset + 4 ? 0 : qFromBigEndian<quint32>(png.constData() + widthOffset);
    return QString("<img alt=\"%1\" style=\"width: %2em\" src=\"data:image/png;base64,%3\">\n")
        .arg(description.toHtmlEscaped(), QString::number(width / pixelsPerEm, 'f', 1), png.toBase64());
}

QString sectionHtml(const ReportSection& section, const ReportFiles& files)
{
    QString html = "<section id=\"" + section.name.toHtmlEscaped() + "\">\n" + element("h2", section.title) + '\n';
    if (!section.text.isEmpty())
        html += element("p", section.text) + '\n';
    if (!figureEndings(section).isEmpty())
        html += pictureHtml(files[section.name + ".png"], section.title);
    if (section.table)
        html += tableHtml(*section.table);

    QStringList names;
    for (const QString& ending : figureEndings(section) + tableEndings(section))
        names.append(section.name + ending);
    if (!names.isEmpty())
        html += element("p", QObject::tr("Files: %1").arg(names.join(", ")), " class=\"files\"") + '\n';
    return html + "</section>\n";
}

} // namespace

QByteArray toHtml(const Report& report, const ReportFiles& files)
{
    QString html =
        head + element("title", report.title) + "\n</head>\n<body>\n" + element("h1", report.title) + "\n<dl>\n";
    for (const ReportFact& fact : report.facts)
        html += element("dt", fact.title) + element("dd", fact.text) + '\n';
    html += "</dl>\n";
    if (!report.notes.isEmpty()) {
        html += "<ul class=\"notes\">\n";
        for (const QString& note : report.notes)
            html += element("li", note) + '\n';
        html += "</ul>\n";
    }
    html += "<nav><ol>\n";
    for (const ReportSection& section : report.sections)
        html +=
            "<li><a href=\"#" + section.name.toHtmlEscaped() + "\">" + section.title.toHtmlEscaped() + "</a></li>\n";
    html += "</ol></nav>\n";
    for (const ReportSection& section : report.sections)
        html += sectionHtml(section, files);
    return (html + "</body>\n</html>\n").toUtf8();
}

} // namespace earmark
