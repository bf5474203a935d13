#include "plots/figure_files.h"

#include "base/error.h"
#include "base/files.h"
#include "labels/text/name_fields.h"
#include "workflows/program_files.h"

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <cmath>

namespace earmark {
namespace {

constexpr qint64 largestPicture = 256 << 20;
constexpr int pollMilliseconds = 100;

QString placeCell(const QStringList& names, double place)
{
    return names.isEmpty() || !std::isfinite(place) ? numberCell(place) : textCell(names.value(qRound(place)));
}

QString rowsOfPoints(const Panel& panel, const Series& series)
{
    const bool isBar = panel.kind == Panel::Kind::Bars;
    QStringList fields = {
        textCell(panel.title), textCell(series.name), textCell(series.part), {}, {}, {}, roleName(series.role), {}};
    QString text;
    for (const FigurePoint& point : series.points) {
        fields[3] = placeCell(isBar ? panel.categories : QStringList(), point.x);
        fields[4] = numberCell(point.y);
        fields[5] = isBar ? numberCell(point.deviation) : QString();
        text += joinRow(fields, ',');
    }
    return text;
}

QString rowsOfCells(const Panel& panel)
{
    QStringList fields = {textCell(panel.title), textCell(panel.cellLabel), {}, {}, {}, {}, {}, {}};
    QString text;
    for (int row = 0; row < std::ssize(panel.cells); ++row) {
        for (int column = 0; column < std::ssize(panel.cells[row]); ++column) {
            const FigurePoint centre = cellCentre(panel, row, column);
            fields[3] = placeCell(panel.columnNames, centre.x);
            fields[4] = placeCell(panel.categories, centre.y);
            fields[7] = numberCell(panel.cells[row][column]);
            text += joinRow(fields, ',');
        }
    }
    return text;
}

} // namespace

QString textCell(const QString& name)
{
    QStringList losses;
    return fieldFromName(name, losses);
}

QString numberCell(double value)
{
    return std::isfinite(value) ? QString::number(value, 'g', 9) : QString();
}

QByteArray toCsv(const Figure& figure)
{
    QByteArray text = "panel,series,part,x,y,deviation,role,value\n";
    for (const Panel& panel : figure.panels) {
        for (const Series& series : panel.series)
            text += rowsOfPoints(panel, series).toUtf8();
        text += rowsOfCells(panel).toUtf8();
    }
    return text;
}

void drawFigureFiles(const QStringList& stems, Reporter& reporter)
{
    if (stems.isEmpty())
        return;
    QStringList arguments = {"--"};
    for (const QString& stem : stems)
        arguments.append(stem + ".json");
    QProcess drawing;
    drawing.start(programFile("earmark-figures"), arguments);
    try {
        while (!drawing.waitForFinished(pollMilliseconds) && drawing.state() != QProcess::NotRunning) {
            const auto done =
                std::ranges::count_if(stems, [](const QString& stem) { return QFileInfo::exists(stem + ".pdf"); });
            reporter.progress(QObject::tr("Drawing"), static_cast<double>(done) / static_cast<double>(stems.size()));
        }
    } catch (...) {
        drawing.kill();
        drawing.waitForFinished();
        throw;
    }
    reporter.progress(QObject::tr("Drawing"), 1);
    if (drawing.error() != QProcess::FailedToStart && drawing.exitStatus() == QProcess::NormalExit &&
        drawing.exitCode() == 0)
        return;
    const QString said = QString::fromUtf8(drawing.readAllStandardError()).trimmed().section('\n', -1);
    throw Error(
        QObject::tr("earmark-figures is missing or failed (%1)").arg(said.isEmpty() ? drawing.errorString() : said));
}

void writeFigureFiles(const Figure& figure, const QString& stem, Reporter& reporter)
{
    // Pictures of older numbers must not pass for pictures of these.
    QFile::remove(stem + ".png");
    QFile::remove(stem + ".pdf");
    writeFigure(figure, stem + ".json");
    writeAtomically(stem + ".csv", toCsv(figure));
    try {
        Reporter silent;
        drawFigureFiles({stem}, silent);
    } catch (const Error& error) {
        reporter.note(QObject::tr("%1.json was not drawn as PNG and PDF, because %2. That program can draw it on "
                                  "another machine.")
                          .arg(stem, error.message()));
    }
}

void saveFigureAs(const Figure& figure, const QString& path, Reporter& reporter)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "csv") {
        writeAtomically(path, toCsv(figure));
        return;
    }
    requireWritable(path);
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(path, QObject::tr("cannot be drawn in the temporary folder"));
    const QString stem = folder.filePath("figure");
    writeFigure(figure, stem + ".json");
    drawFigureFiles({stem}, reporter);
    writeAtomically(path, readWholeFile(stem + '.' + suffix, largestPicture));
}

} // namespace earmark
