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
    for (QCPAxis* axis : {plot.xAxis, plot.xAxis2, plot.yAxis, plot.yAxis2}) {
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
    m_plot->setMinimumSize(480, 200);

    m_plot->xAxis->setLabel(tr("Step"));
    m_plot->yAxis->setLabel(tr("Loss"));
    m_plot->yAxis2->setLabel(tr("F1 (%)"));
    m_plot->xAxis2->setVisible(true);
    m_plot->xAxis2->setTickLength(0);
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
    m_plot->clearItems();
    m_titles.clear();
    m_stageStarts.clear();
    m_stepsBefore = m_lastStep = 0;
    m_mostSteps = 100;
    m_highestLoss = 0;
    placeStages();
    m_plot->yAxis->setRange(0, 1);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void CurvePlot::setHistory(const std::vector<StageHistory>& stages)
{
    clear();
    for (const StageHistory& stage : stages) {
        beginStage(stageTitle(stage.kind));
        for (const LossPoint& point : stage.losses)
            addStep(point.step, stage.stepsRun, point.loss);
        for (const ValidationPoint& point : stage.validations)
            addValidation(point.step, point.loss, point.f1);
    }
}

void CurvePlot::beginStage(const QString& title)
{
    m_stepsBefore += std::exchange(m_lastStep, 0);
    if (!m_titles.isEmpty()) {
        // Stages have unlike losses, so no line joins them.
        for (int curve = 0; curve < m_plot->graphCount(); ++curve)
            m_plot->graph(curve)->addData(m_stepsBefore + 0.5, qQNaN());
        auto* divider = new QCPItemStraightLine(m_plot);
        divider->point1->setCoords(m_stepsBefore + 0.5, 0);
        divider->point2->setCoords(m_stepsBefore + 0.5, 1);
        divider->setPen(QPen(Qt::gray));
    }
    m_titles.append(title);
    m_stageStarts.push_back(m_stepsBefore);
    placeStages();
}

void CurvePlot::placeStages()
{
    const int end = m_stepsBefore + std::max(m_mostSteps, 1);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (std::size_t stage = 0; stage < m_stageStarts.size(); ++stage) {
        const int stageEnd = stage + 1 < m_stageStarts.size() ? m_stageStarts[stage + 1] : end;
        ticker->addTick((m_stageStarts[stage] + stageEnd) / 2.0, m_titles.at(static_cast<qsizetype>(stage)));
    }
    m_plot->xAxis2->setTicker(ticker);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->xAxis2})
        axis->setRange(0, end * 1.01);
}

void CurvePlot::addStep(int step, int steps, double loss)
{
    if (steps != std::exchange(m_mostSteps, steps))
        placeStages();
    // A history may be thinned, and a point then stands for several steps.
    const double weight = (step - std::exchange(m_lastStep, step)) / std::clamp<double>(step, 1, lossSmoothingSteps);
    m_smoothedLoss = std::lerp(m_smoothedLoss, loss, std::clamp(weight, 0.0, 1.0));
    add(TrainingLoss, step, m_smoothedLoss);
}

void CurvePlot::addValidation(int step, double loss, double f1)
{
    add(ValidationLoss, step, loss);
    add(ValidationF1, step, 100 * f1);
}

void CurvePlot::add(Curve curve, int step, double value)
{
    m_plot->graph(curve)->addData(m_stepsBefore + step, value);
    if (curve != ValidationF1) {
        m_highestLoss = std::max(m_highestLoss, value);
        m_plot->yAxis->setRange(0, 1.05 * m_highestLoss);
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace earmark
