#include "plots/figure_files.h"

#include "base/files.h"
#include "labels/text/name_fields.h"
#include "workflows/program_files.h"

#include <QProcess>

namespace earmark {
namespace {

QString numbersOf(const Figure& figure)
{
    QString text = "panel,series,part,x,y,deviation\n";
    for (const Panel& panel : figure.panels) {
        const bool isBar = panel.kind == Panel::Kind::Bars;
        for (const Series& series : panel.series) {
            for (const FigurePoint& point : series.points) {
                text += joinRow(
                    {textCell(panel.title), textCell(series.name), textCell(series.part),
                     isBar ? textCell(panel.categories.value(qRound(point.x))) : QString::number(point.x, 'g', 9),
                     QString::number(point.y, 'g', 9), isBar ? QString::number(point.deviation) : QString()},
                    ',');
            }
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

void writeFigureFiles(const Figure& figure, const QString& stem, Reporter& reporter)
{
    // Pictures of older numbers must not pass for pictures of these.
    QFile::remove(stem + ".png");
    QFile::remove(stem + ".pdf");
    writeFigure(figure, stem + ".json");
    writeAtomically(stem + ".csv", numbersOf(figure).toUtf8());

    QProcess drawing;
    drawing.start(programFile("earmark-figures"), {"--", stem + ".json"});
    if (drawing.waitForFinished() && drawing.exitStatus() == QProcess::NormalExit && drawing.exitCode() == 0)
        return;
    const QString said = QString::fromUtf8(drawing.readAllStandardError()).trimmed().section('\n', -1);
    reporter.note(
        QObject::tr("%1.json was not drawn as PNG and PDF, because earmark-figures is missing or failed (%2). "
                    "That program can draw it on another machine.")
            .arg(stem, said.isEmpty() ? drawing.errorString() : said));
}

} // namespace earmark
