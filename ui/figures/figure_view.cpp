#include "figures/figure_view.h"

#include "base/error.h"
#include "base/files.h"
#include "figures/figure_drawing.h"

#include <QTemporaryDir>
#include <QVBoxLayout>
#include <qcustomplot.h>

namespace earmark {
namespace {

// A PDF has a point for each pixel, so this is 7.5 by 3.3 inches with 9 point text.
constexpr int pageWidth = 540;
constexpr int pageHeight = 240;
constexpr int pageFontPixels = 9;
constexpr double pageRuleWidth = 0.5;
constexpr int dotsPerInch = 300;
constexpr double pointsPerInch = 72;
constexpr int leastViewHeight = 200;
constexpr qint64 largestPicture = 256 << 20;

} // namespace

FigureView::FigureView(QWidget* parent) : QWidget(parent), m_plot(new QCustomPlot)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot, 1);
    m_plot->setMinimumSize(pageWidth, leastViewHeight);
    m_plot->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    redraw();
}

void FigureView::setFigure(Figure figure)
{
    m_figure = std::move(figure);
    redraw();
}

void FigureView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        redraw();
}

void FigureView::redraw()
{
    drawFigure(*m_plot, m_figure, {palette().color(QPalette::Text), palette().color(QPalette::Base), font()});
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void saveFigurePictures(const Figure& figure, const QString& stem)
{
    QCustomPlot plot;
    QFont font = plot.font();
    font.setPixelSize(pageFontPixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    drawFigure(plot, figure, {Qt::black, Qt::white, font, pageRuleWidth});
    const int height = std::max(pageHeight, leastFigureHeight(figure, font));

    // QCustomPlot writes only to a path, and not atomically.
    const QTemporaryDir folder;
    const QString drawn = folder.filePath("figure");
    if (!folder.isValid() ||
        !plot.savePng(drawn + ".png", pageWidth, height, dotsPerInch / pointsPerInch, -1, dotsPerInch) ||
        !plot.savePdf(drawn + ".pdf", pageWidth, height, QCP::epNoCosmetic, "Earmark"))
        throw Error(stem + ".png", QObject::tr("cannot be drawn in the temporary folder"));
    for (const char* ending : {".png", ".pdf"})
        writeAtomically(stem + ending, readWholeFile(drawn + ending, largestPicture));
}

} // namespace earmark
