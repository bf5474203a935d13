#include "figures/figure_size.h"

#include "figures/figure_text.h"

namespace earmark {
namespace {

// In lines of text.
constexpr double leastPlotWidth = 12;
constexpr double leastPlotHeight = 7;
constexpr double axisRoom = 3.2;
constexpr double colourBarRoom = 6;
constexpr double leastCellSide = 1.15;
constexpr double printedCellSide = 2.3;
constexpr double roomyCellHeight = 1.6;
constexpr int leastRoomyHeight = 14;
constexpr int widestUsefulPlot = 33;

// In points: 7.5 inches, and two thirds of that.
constexpr int pageWidth = 540;
constexpr int singlePlotWidth = 360;

int widestOf(const QStringList& names, bool mayWrap, const QFontMetrics& metrics)
{
    int widest = 0;
    for (const QString& name : names)
        widest = std::max(widest, metrics.size(0, categoryText(name, mayWrap)).width());
    return widest;
}

double linesOfCategory(const Panel& panel)
{
    QSet<QString> names;
    for (const Series& series : panel.series)
        names.insert(series.name);
    const bool hasTwoLines = std::ranges::any_of(
        panel.categories, [](const QString& name) { return categoryText(name, true).contains('\n'); });
    return std::max(hasTwoLines ? 2.3 : 1.3, 0.55 * static_cast<double>(names.size()));
}

/// With a matrix's cells that many lines wide and high.
QSize panelSize(const Panel& panel, const QFont& font, double cellWidth, double cellHeight)
{
    const QFontMetrics metrics(font);
    const double line = metrics.lineSpacing();
    const bool isMatrix = panel.kind == Panel::Kind::Matrix;
    const auto rows = static_cast<double>(panel.categories.size());
    double width = leastPlotWidth;
    double height = leastPlotHeight;
    if (!panel.explanation.isEmpty())
        return {qCeil(width * line), qCeil(axisRoom * line)};
    if (isMatrix) {
        width = std::max(width, cellWidth * static_cast<double>(panel.columnNames.size())) + colourBarRoom;
        height = std::max(height, cellHeight * rows);
    } else if (panel.kind == Panel::Kind::Bars) {
        height = std::max(height, linesOfCategory(panel) * rows);
    }
    return {qCeil((width + axisRoom) * line) + widestOf(panel.categories, !isMatrix, metrics),
            qCeil((height + axisRoom) * line) + widestOf(panel.columnNames, false, metrics) * 3 / 4};
}

int wantedHeight(const Panel& panel, const QFont& font, int panelWidth)
{
    const int line = QFontMetrics(font).lineSpacing();
    const int needed = panelSize(panel, font, 0, roomyCellHeight).height();
    if (!panel.explanation.isEmpty())
        return needed;
    const double aspect = panel.kind == Panel::Kind::Scatter ? 0.95 : 0.7;
    const int shaped = qRound(aspect * std::min(panelWidth, widestUsefulPlot * line));
    return std::max(leastRoomyHeight * line, panel.categories.isEmpty() ? shaped : needed);
}

int heightOfRows(const std::vector<RowHeights>& rows)
{
    int height = 0;
    for (const RowHeights& row : rows)
        height += row.title + row.plot;
    return height;
}

} // namespace

int columnCount(const Figure& figure)
{
    const int panels = std::max(1, static_cast<int>(figure.panels.size()));
    return figure.columns > 0 ? std::min(figure.columns, panels) : panels;
}

QFont titleFont(const QFont& font)
{
    QFont bold = font;
    bold.setBold(true);
    return bold;
}

int textWidthIn(int panelWidth, const QFont& font)
{
    return panelWidth - QFontMetrics(font).height();
}

std::vector<RowHeights> leastRowHeights(const Figure& figure, const QFont& font, int panelWidth)
{
    const int textWidth = textWidthIn(panelWidth, font);
    const int line = QFontMetrics(font).lineSpacing();
    std::vector<RowHeights> rows;
    for (std::size_t index = 0; index < figure.panels.size(); ++index) {
        const Panel& panel = figure.panels[index];
        RowHeights& row = index % columnCount(figure) == 0 ? rows.emplace_back() : rows.back();
        row.title = std::max(row.title, TextBlock::heightOf(panel.title, titleFont(font), textWidth) + line / 2);
        row.plot = std::max({row.plot, panelSize(panel, font, leastCellSide, leastCellSide).height(),
                             TextBlock::heightOf(panel.explanation, font, textWidth) + line});
        row.wantedPlot = std::max({row.wantedPlot, row.plot, wantedHeight(panel, font, panelWidth)});
    }
    return rows;
}

QSize leastFigureSize(const Figure& figure, const QFont& font, int width)
{
    for (const Panel& panel : figure.panels)
        width = std::max(width, columnCount(figure) * panelSize(panel, font, leastCellSide, leastCellSide).width());
    return {width, heightOfRows(leastRowHeights(figure, font, width / columnCount(figure))) +
                       FigureLegend::heightOf(figure, font, width)};
}

QSize figurePageSize(const Figure& figure, const QFont& font)
{
    const int columns = columnCount(figure);
    int width = figure.panels.size() == 1 ? singlePlotWidth : pageWidth;
    for (const Panel& panel : figure.panels)
        width = std::max(width, std::min(pageWidth, columns * panelSize(panel, font, printedCellSide, 0).width()));
    width = leastFigureSize(figure, font, width).width();

    std::vector<RowHeights> rows = leastRowHeights(figure, font, width / columns);
    for (RowHeights& row : rows)
        row.plot = row.wantedPlot;
    return {width, heightOfRows(rows) + FigureLegend::heightOf(figure, font, width)};
}

} // namespace earmark
