#include "training/curve_plot.h"

#include <QVBoxLayout>
#include <qcustomplot.h>

namespace earmark {
namespace {

constexpr double lossSmoothingSteps = 8;

void addCurve(QCustomPlot& plot, QCPAxis* axis, const QString& name, const QColor& colour, bool hasMarkers)
{
    QCPGraph* graph = plot.addGraph(plot.xAxis, axis);
    graph->setName(name);
    graph->setPen(QPen(colour, 1));
    if (hasMarkers)
        graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, 5));
}

void applyPalette(QCustomPlot& plot, const QPalette& palette)
{
    const QColor ink = palette.color(QPalette::Text);
    plot.setBackground(palette.base());
    plot.legend->setBrush(Qt::NoBrush);
    plot.legend->setBorderPen(Qt::NoPen);
    plot.legend->setTextColor(ink);
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis, plot.yAxis2}) {
        axis->setBasePen(ink);
        axis->setTickPen(ink);
        axis->setSubTicks(false);
        axis->setTickLabelColor(ink);
        axis->setLabelColor(ink);
        axis->grid()->setPen(QPen(palette.color(QPalette::Mid), 0, Qt::DotLine));
    }
}

void putLegendOnTop(QCustomPlot& plot)
{
    plot.legend->setVisible(true);
    plot.legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    plot.plotLayout()->insertRow(0);
    plot.plotLayout()->addElement(0, 0, plot.legend);
    plot.plotLayout()->setRowStretchFactor(0, 0.001);
}

} // namespace

CurvePlot::CurvePlot(QWidget* parent) : QWidget(parent), m_plot(new QCustomPlot)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot, 1);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setMinimumSize(520, 280);

    m_plot->xAxis->setLabel(tr("Step"));
    m_plot->yAxis->setLabel(tr("Loss"));
    m_plot->yAxis2->setLabel(tr("F1 over 50 ms segments (%)"));
    m_plot->yAxis2->setVisible(true);
    m_plot->yAxis2->setRange(0, 102);
    addCurve(*m_plot, m_plot->yAxis, tr("Training loss"), QColor(0x0072B2), false);
    addCurve(*m_plot, m_plot->yAxis, tr("Validation loss"), QColor(0xD55E00), true);
    addCurve(*m_plot, m_plot->yAxis2, tr("Validation F1"), QColor(0x009E73), true);
    applyPalette(*m_plot, palette());
    putLegendOnTop(*m_plot);
    clear();
}

void CurvePlot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        applyPalette(*m_plot, palette());
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    }
}

void CurvePlot::clear()
{
    for (int curve = 0; curve < m_plot->graphCount(); ++curve)
        m_plot->graph(curve)->data()->clear();
    m_highestLoss = 0;
    m_plot->xAxis->setRange(0, 100);
    m_plot->yAxis->setRange(0, 1);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void CurvePlot::addStep(int step, int steps, double loss)
{
    m_smoothedLoss += (loss - m_smoothedLoss) / std::min<double>(step, lossSmoothingSteps);
    m_plot->xAxis->setRange(0, steps * 1.01);
    add(TrainingLoss, step, m_smoothedLoss);
}

void CurvePlot::addValidation(int step, double loss, double f1)
{
    add(ValidationLoss, step, loss);
    add(ValidationF1, step, 100 * f1);
}

void CurvePlot::add(Curve curve, int step, double value)
{
    m_plot->graph(curve)->addData(step, value);
    if (curve != ValidationF1) {
        m_highestLoss = std::max(m_highestLoss, value);
        m_plot->yAxis->setRange(0, 1.05 * m_highestLoss);
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace earmark
