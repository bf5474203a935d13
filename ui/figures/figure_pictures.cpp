#include "figures/figure_pictures.h"

#include "base/error.h"
#include "base/files.h"
#include "figures/figure_drawing.h"
#include "figures/figure_size.h"

#include <QTemporaryDir>
#include <qcustomplot.h>

namespace earmark {
namespace {

// A PDF has a point for each pixel.
constexpr int fontPixels = 9;
constexpr double ruleWidth = 0.5;
constexpr int dotsPerInch = 300;
constexpr double pointsPerInch = 72;
constexpr qint64 largestPicture = 256 << 20;

} // namespace

void saveFigurePictures(const Figure& figure, const QString& stem)
{
    QCustomPlot plot;
    QFont font = plot.font();
    font.setPixelSize(fontPixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QSize size = figurePageSize(figure, font);
    drawFigure(plot, figure, {Qt::black, Qt::white, font, ruleWidth}, size);

    // QCustomPlot writes only to a path, and not atomically.
    const QTemporaryDir folder;
    const QString drawn = folder.filePath("figure");
    if (!folder.isValid() ||
        !plot.savePng(drawn + ".png", size.width(), size.height(), dotsPerInch / pointsPerInch, -1, dotsPerInch) ||
        !plot.savePdf(drawn + ".pdf", size.width(), size.height(), QCP::epNoCosmetic, "Earmark"))
        throw Error(stem + ".png", QObject::tr("cannot be drawn in the temporary folder"));
    for (const char* ending : {".png", ".pdf"})
        writeAtomically(stem + ending, readWholeFile(drawn + ending, largestPicture));
}

} // namespace earmark
