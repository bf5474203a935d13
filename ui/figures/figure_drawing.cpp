#include "figures/figure_drawing.h"

#include <qcustomplot.h>

#include <array>

namespace earmark {
namespace {

/// Okabe and Ito's, which colour-blind readers can tell apart. After them come dashes.
constexpr std::array<QRgb, 6> lineColours = {0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9};
constexpr std::array lineStyles = {Qt::SolidLine, Qt::DashLine, Qt::DotLine};

/// Bars are grey, so that their colours are not taken for those of lines beside them.
constexpr std::array<QRgb, 3> barColours = {0x666666, 0xC4C4C4, 0x949494};
constexpr double barGroupWidth = 0.72;
constexpr int longestName = 40;
constexpr int categoryLineLength = 18;

QString shortened(const QString& name)
{
    return name.size() <= longestName ? name : name.first(longestName / 2 - 1) + u'…' + name.last(longestName / 2);
}

QString onTwoLinesIfLong(QString name)
{
    if (const auto space = name.indexOf(' ', name.size() / 3); name.size() > categoryLineLength && space > 0)
        name[space] = '\n';
    return name;
}

QStringList namesIn(const Panel& panel)
{
    QStringList names;
    for (const Series& series : panel.series)
        names.append(series.name);
    names.removeDuplicates();
    return names;
}

void styleAxis(QCPAxis& axis, const QString& label, const FigureStyle& style)
{
    axis.setLabel(label);
    axis.setLabelFont(style.font);
    axis.setLabelColor(style.ink);
    axis.setTickLabelFont(style.font);
    axis.setTickLabelColor(style.ink);
    axis.setBasePen({style.ink, style.ruleWidth});
    axis.setTickPen(axis.basePen());
    axis.setTickLength(0, 3);
    axis.setSubTicks(false);
    axis.setNumberPrecision(8);
    axis.ticker()->setTickCount(4);
    QColor faint = style.ink;
    faint.setAlphaF(0.12F);
    axis.grid()->setPen({faint, style.ruleWidth});
    axis.grid()->setZeroLinePen(Qt::NoPen);
    axis.grid()->setLayer("grid");
    axis.setLayer("axes");
}

QCPAbstractPlottable* addLine(QCPAxisRect& area, const Series& series, std::size_t index)
{
    QCPGraph* graph = area.parentPlot()->addGraph(area.axis(QCPAxis::atBottom), area.axis(QCPAxis::atLeft));
    graph->setPen(QPen(QColor(lineColours.at(index % lineColours.size())), 1,
                       lineStyles.at(index / lineColours.size() % lineStyles.size())));
    if (series.points.size() == 1)
        graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, 4));
    for (const FigurePoint& point : series.points)
        graph->addData(point.x, point.y);
    return graph;
}

QCPAbstractPlottable* addBars(QCPAxisRect& area, const Series& series, std::size_t index, double width)
{
    auto* bars = new QCPBars(area.axis(QCPAxis::atLeft), area.axis(QCPAxis::atBottom));
    bars->setWidth(width);
    bars->setPen(Qt::NoPen);
    bars->setBrush(QColor(barColours.at(index % barColours.size())));
    auto* whiskers = new QCPErrorBars(bars->keyAxis(), bars->valueAxis());
    whiskers->setPen(bars->keyAxis()->basePen());
    whiskers->setWhiskerWidth(4);
    whiskers->setSymbolGap(0);
    whiskers->setDataPlottable(bars);
    for (const FigurePoint& point : series.points) {
        bars->addData(point.x - barGroupWidth / 2 + (static_cast<double>(index) + 0.5) * width, point.y);
        whiskers->addData(point.deviation > 0 ? point.deviation : qQNaN());
    }
    return bars;
}

void showCategories(QCPAxis& axis, const QStringList& categories)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int index = 0; index < categories.size(); ++index)
        ticker->addTick(index, onTwoLinesIfLong(shortened(categories[index])));
    axis.setTicker(ticker);
    axis.setRange(-0.5, static_cast<double>(categories.size()) - 0.5);
    axis.setRangeReversed(true);
    axis.grid()->setVisible(false);
}

void fitFromZero(QCPAxis& axis)
{
    axis.rescale();
    axis.setRange(std::min(0.0, axis.range().lower), 1.05 * axis.range().upper);
    axis.ticker()->setTickCount(3);
}

void fitAround(QCPAxis& axis)
{
    axis.rescale();
    axis.scaleRange(1.1);
}

QCPLegend* addLegend(QCPLayoutGrid& grid, int column, const FigureStyle& style)
{
    // Below the plot it is clear of the data.
    auto* legend = new QCPLegend;
    grid.addElement(2, column, legend);
    legend->setLayer("legend");
    legend->setBrush(Qt::NoBrush);
    legend->setBorderPen(Qt::NoPen);
    legend->setFont(style.font);
    legend->setTextColor(style.ink);
    legend->setIconSize(16, 8);
    legend->setRowSpacing(0);
    legend->setMargins({12, 0, 0, 4});
    return legend;
}

void addPanel(QCustomPlot& plot, const Panel& panel, int column, const FigureStyle& style)
{
    QFont bold = style.font;
    bold.setBold(true);
    auto* title = new QCPTextElement(&plot, panel.title, bold);
    title->setTextColor(style.ink);
    title->setMargins({0, 6, 0, 0});
    plot.plotLayout()->addElement(0, column, title);
    auto* area = new QCPAxisRect(&plot);
    area->setMinimumMargins({6, 4, 14, 4});
    plot.plotLayout()->addElement(1, column, area);
    QCPLegend* legend = addLegend(*plot.plotLayout(), column, style);

    const bool hasBars = panel.kind == Panel::Kind::Bars;
    QCPAxis& xAxis = *area->axis(hasBars ? QCPAxis::atLeft : QCPAxis::atBottom);
    QCPAxis& yAxis = *area->axis(hasBars ? QCPAxis::atBottom : QCPAxis::atLeft);
    styleAxis(xAxis, panel.xLabel, style);
    styleAxis(yAxis, panel.yLabel, style);

    const QStringList names = namesIn(panel);
    for (const Series& series : panel.series) {
        const auto index = names.indexOf(series.name);
        QCPAbstractPlottable* drawn =
            hasBars ? addBars(*area, series, index, barGroupWidth / names.size()) : addLine(*area, series, index);
        drawn->setName(shortened(series.name));
        if (index == legend->itemCount() && drawn->addToLegend(legend))
            legend->itemWithPlottable(drawn)->setMargins({0, 0, 0, 1});
    }
    // An empty row takes up the height of a longer legend beside this one.
    const int lastRow = legend->rowCount();
    legend->addElement(lastRow, 0, new QCPLayoutElement(&plot));
    legend->setRowStretchFactor(lastRow, 1000);
    fitFromZero(*area->axis(QCPAxis::atBottom));
    hasBars ? showCategories(xAxis, panel.categories) : fitAround(yAxis);
}

} // namespace

void drawFigure(QCustomPlot& plot, const Figure& figure, const FigureStyle& style)
{
    plot.setAutoAddPlottableToLegend(false);
    plot.clearPlottables();
    plot.plotLayout()->clear();
    plot.setBackground(style.paper);
    for (int column = 0; column < std::ssize(figure.panels); ++column)
        addPanel(plot, figure.panels[column], column, style);
    if (!figure.panels.empty())
        plot.plotLayout()->setRowStretchFactors({0.001, 1, 0.001});
}

int leastFigureHeight(const Figure& figure, const QFont& font)
{
    constexpr qsizetype plotLines = 12;
    constexpr qsizetype titleAndAxisLines = 6;
    qsizetype lines = plotLines;
    qsizetype legendLines = 0;
    for (const Panel& panel : figure.panels) {
        lines = std::max(lines, panel.categories.size() * 5 / 2);
        legendLines = std::max(legendLines, namesIn(panel).size());
    }
    return static_cast<int>(lines + legendLines + titleAndAxisLines) * QFontMetrics(font).lineSpacing();
}

} // namespace earmark
