#include "runs/comparison_report.h"

namespace earmark {
namespace {

/// The mean of only the runs that got there would flatter the recipe, so it then has no bar.
void addBar(Series& series, const ComparisonRow& row, Measure measure, qsizetype category)
{
    const auto found = row.measures.find(measure);
    if (found != row.measures.end() && found->second.values.size() == row.seeds.size())
        series.points.push_back(
            {static_cast<double>(category), found->second.mean(), found->second.deviation().value_or(0)});
}

} // namespace

Figure convergenceFigure(const ComparisonTable& table)
{
    Panel steps{Panel::Kind::Bars, QObject::tr("(a) Steps to convergence"), {}, QObject::tr("Steps")};
    Panel curves{Panel::Kind::Lines, QObject::tr("(b) Validation loss of each run"), QObject::tr("Step"),
                 QObject::tr("Loss")};
    Series lowestLoss{QObject::tr("To the lowest validation loss")};
    Series target{QObject::tr("To the target F1, if all runs reach it")};
    for (const ComparisonRow& row : table.rows) {
        if (!row.isLastStage || row.seeds.empty())
            continue;
        addBar(lowestLoss, row, Measure::StepsToLowestLoss, steps.categories.size());
        addBar(target, row, Measure::StepsToTarget, steps.categories.size());
        steps.categories.append(row.recipe);
        for (std::size_t run = 0; run < row.seeds.size(); ++run) {
            Series& curve = curves.series.emplace_back(Series{row.recipe, QObject::tr("seed %1").arg(row.seeds[run])});
            for (const ValidationPoint& point : row.histories[run].validations)
                curve.points.push_back({static_cast<double>(point.step), point.loss});
        }
    }
    steps.series = {lowestLoss, target};
    std::erase_if(steps.series, [](const Series& series) { return series.points.empty(); });
    return {{steps, curves}};
}

} // namespace earmark
