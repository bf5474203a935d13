#include "plots/figure.h"

namespace earmark {
namespace {

Span<double> spanOf(const QStringList& names, const std::optional<Span<double>>& range, std::size_t count)
{
    if (names.isEmpty() && range && !range->isEmpty())
        return *range;
    return {-0.5, static_cast<double>(std::max<std::size_t>(1, count)) - 0.5};
}

} // namespace

Span<double> matrixXSpan(const Panel& panel)
{
    return spanOf(panel.columnNames, panel.xRange, cellColumns(panel));
}

Span<double> matrixYSpan(const Panel& panel)
{
    return spanOf(panel.categories, panel.yRange, panel.cells.size());
}

int cellColumns(const Panel& panel)
{
    return panel.cells.empty() ? 0 : static_cast<int>(panel.cells.front().size());
}

FigurePoint cellCentre(const Panel& panel, int row, int column)
{
    const Span<double> x = matrixXSpan(panel);
    const Span<double> y = matrixYSpan(panel);
    return {x.start + (column + 0.5) * x.length() / cellColumns(panel),
            y.start + (row + 0.5) * y.length() / static_cast<double>(panel.cells.size())};
}

} // namespace earmark
