#include "figures/panel_axes.h"

#include "figures/figure_text.h"
#include "figures/panel_geometry.h"

namespace earmark {
namespace {

constexpr double fittedPadding = 0.04;

/// So that a curve along the edge of a given range is not cut in half.
constexpr double givenPadding = 0.02;

/// Ticks at 1, 2 and 5 where the range is too short for powers of ten alone.
class LogTicker : public QCPAxisTickerLog {
protected:
    QVector<double> createTickVector(double step, const QCPRange& range) override
    {
        const double decades = std::log10(range.upper / range.lower);
        if (decades < 0.7)
            return QCPAxisTicker::createTickVector(step, range); // NOLINT(bugprone-parent-virtual-call)
        if (decades > 2.5)
            return QCPAxisTickerLog::createTickVector(step, range);
        QVector<double> ticks;
        for (int power = qFloor(std::log10(range.lower)); power <= qCeil(std::log10(range.upper)); ++power) {
            for (const double digit : {1, 2, 5})
                ticks.append(digit * std::pow(10, power));
        }
        return ticks;
    }
};

/// On a log axis, in logarithms. Empty if no point can be drawn.
Span<double> spanOf(const Panel& panel, double FigurePoint::* coordinate, bool isLog)
{
    Span<double> span{qInf(), -qInf()};
    for (const Series& series : panel.series) {
        for (const FigurePoint& point : series.points) {
            const double whisker = panel.kind == Panel::Kind::Bars && point.deviation > 0 ? point.deviation : 0;
            for (double value : {point.*coordinate - whisker, point.*coordinate + whisker}) {
                value = isLog ? std::log(value) : value;
                if (std::isfinite(value))
                    span = {std::min(span.start, value), std::max(span.end, value)};
            }
        }
    }
    return span;
}

void fit(QCPAxis& axis, const Panel& panel, double FigurePoint::* coordinate)
{
    const bool isY = coordinate == &FigurePoint::y;
    const bool isLog = isY && panel.hasLogY;
    const auto& given = isY ? panel.yRange : panel.xRange;
    const bool isGiven = given && !given->isEmpty() && (!isLog || given->start > 0);
    Span<double> span = isGiven ? *given : spanOf(panel, coordinate, isLog);
    if (isGiven && isLog)
        span = {std::log(span.start), std::log(span.end)};
    if (span.start > span.end)
        span = {0, 1};

    const bool startsAtZero = panel.kind == Panel::Kind::Bars && !isLog;
    if (startsAtZero && !isGiven)
        span = {std::min(0.0, span.start), std::max(0.0, span.end)};
    const double padding = span.isEmpty() ? std::max(0.5, 0.1 * std::abs(span.start))
                                          : (isGiven ? givenPadding : fittedPadding) * span.length();
    span = {startsAtZero && span.start == 0 ? 0 : span.start - padding, span.end + padding};
    if (isLog) {
        const auto ticker = QSharedPointer<LogTicker>::create();
        ticker->setTickCount(axis.ticker()->tickCount());
        axis.setScaleType(QCPAxis::stLogarithmic);
        axis.setTicker(ticker);
        span = {std::exp(span.start), std::exp(span.end)};
    }
    axis.setRange(span.start, span.end);
}

/// Returns the width of the widest.
int showCategories(QCPAxis& axis, const QStringList& names, bool mayWrap)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    int widest = 0;
    for (int index = 0; index < names.size(); ++index) {
        const QString text = categoryText(names[index], mayWrap);
        ticker->addTick(index, text);
        widest = std::max(widest, QFontMetrics(axis.tickLabelFont()).size(0, text).width());
    }
    axis.setTicker(ticker);
    axis.setRange(-0.5, static_cast<double>(std::max<qsizetype>(1, names.size())) - 0.5);
    axis.setRangeReversed(axis.orientation() == Qt::Vertical);
    axis.grid()->setVisible(false);
    return widest;
}

void setUpMatrixAxes(QCPAxis& across, QCPAxis& upright, const Panel& panel, int width)
{
    const QRectF extent = matrixExtent(panel);
    across.setRange(extent.left(), extent.right());
    upright.setRange(extent.top(), extent.bottom());
    across.grid()->setVisible(false);
    upright.grid()->setVisible(false);
    if (!panel.categories.isEmpty())
        width -= showCategories(upright, panel.categories, false);
    if (!panel.columnNames.isEmpty()) {
        const int line = QFontMetrics(across.tickLabelFont()).height();
        const auto cellWidth = (width - 9 * line) / panel.columnNames.size();
        if (showCategories(across, panel.columnNames, false) + line / 2 > cellWidth)
            across.setTickLabelRotation(2 * cellWidth < 3 * line ? -90 : -45);
    }
}

} // namespace

void styleAxis(QCPAxis& axis, const QString& label, int length, const FigureStyle& style)
{
    axis.setLabel(wrapped(label, style.font, length));
    axis.setLabelFont(style.font);
    axis.setLabelColor(style.ink);
    axis.setLabelPadding(3);
    axis.setTickLabelFont(style.font);
    axis.setTickLabelColor(style.ink);
    axis.setTickLabelPadding(3);
    axis.setBasePen({style.ink, style.ruleWidth});
    axis.setTickPen(axis.basePen());
    axis.setTickLength(0, 3);
    axis.setSubTicks(false);
    axis.setNumberPrecision(8);
    const int linesPerTick = axis.orientation() == Qt::Horizontal ? 6 : 3;
    axis.ticker()->setTickCount(std::clamp(length / (linesPerTick * QFontMetrics(style.font).height()), 3, 6));
    axis.grid()->setPen({style.faintInk(0.12), style.ruleWidth});
    axis.grid()->setZeroLinePen(Qt::NoPen);
    axis.grid()->setLayer("grid");
    axis.setLayer("axes");
}

void setUpAxes(QCPAxisRect& area, const Panel& panel, QSize size, const FigureStyle& style)
{
    QCPAxis& across = *area.axis(QCPAxis::atBottom);
    QCPAxis& upright = *area.axis(QCPAxis::atLeft);
    const bool hasBars = panel.kind == Panel::Kind::Bars;
    const int line = QFontMetrics(style.font).height();
    styleAxis(upright, hasBars ? panel.xLabel : panel.yLabel, size.height() - 3 * line, style);
    const int namesWidth = hasBars ? showCategories(upright, panel.categories, true) : 2 * line;
    styleAxis(across, hasBars ? panel.yLabel : panel.xLabel, size.width() - namesWidth - 2 * line, style);
    if (panel.kind == Panel::Kind::Matrix) {
        setUpMatrixAxes(across, upright, panel, size.width());
    } else if (hasBars) {
        fit(across, panel, &FigurePoint::y);
    } else {
        fit(across, panel, &FigurePoint::x);
        fit(upright, panel, &FigurePoint::y);
    }
}

} // namespace earmark
