#include "runs/comparison_table.h"

#include <cmath>
#include <numeric>

namespace earmark {
namespace {

void addScores(ComparisonRow& row, const QJsonValue& scores)
{
    const auto add = [&](Measure measure, const QJsonValue& value) {
        if (value.isDouble())
            row.measures[measure].values.push_back(value.toDouble());
    };
    const QJsonValue tagging = scores["tagging"];
    add(Measure::SegmentF1, scores["segment"]["f1"]);
    add(Measure::ErrorRate, scores["segment"]["error_rate"]);
    add(Measure::EventF1, scores["event"]["f1"]);
    add(Measure::TagF1, tagging["f1"]);
    if (tagging["single_tag_files"] == tagging["files"])
        add(Measure::Accuracy, tagging["accuracy"]);
}

void addRun(std::map<StageKind, ComparisonRow>& rows, const ComparisonResult& result, Split split)
{
    const auto stages = historyFromJson(result.history);
    for (int index = 0; index < std::ssize(stages); ++index) {
        const StageHistory& stage = stages[index];
        if (stage.kind == StageKind::Scenes)
            continue;
        ComparisonRow& row = rows[stage.kind];
        row.isLastStage = &stage == &stages.back();
        row.seeds.push_back(result.settings["seed"].toInt());
        row.histories.push_back(stage);
        addScores(row, result.scores[splitName(split)][index]);
        if (!stage.validations.empty())
            row.measures[Measure::StepsToLowestLoss].values.push_back(
                std::ranges::min(stage.validations, {}, &ValidationPoint::loss).step);
        if (stages.front().kind == StageKind::Scenes)
            row.measures[Measure::PretrainingSteps].values.push_back(stages.front().stepsRun);
        if (row.isLastStage && result.seconds)
            row.measures[Measure::Seconds].values.push_back(*result.seconds);
    }
}

bool isJudged(const ComparisonRow& row, bool byTags)
{
    return !row.histories.empty() && row.histories.front().isJudgedByTags == byTags;
}

double meanBestF1(const ComparisonRow& row)
{
    Spread best;
    for (const StageHistory& history : row.histories)
        best.values.push_back(
            history.validations.empty() ? 0 : std::ranges::max(history.validations, {}, &ValidationPoint::f1).f1);
    return best.mean();
}

void addTarget(ComparisonTable& table, bool byTags, const QString& reference)
{
    // An earlier stage sets the target only where no last stage can.
    const auto rank = [&](const ComparisonRow& row) {
        return std::tuple(!isJudged(row, byTags), row.recipe != reference, !row.isLastStage, meanBestF1(row));
    };
    const ComparisonRow& chosen = *std::ranges::min_element(table.rows, {}, rank);
    if (!isJudged(chosen, byTags))
        return;
    const double f1 = convergedShare * meanBestF1(chosen);
    table.targets.push_back({byTags, f1, chosen.recipe});
    for (ComparisonRow& row : table.rows) {
        for (const StageHistory& history : row.histories) {
            if (const auto step = stepReaching(history, f1); step && history.isJudgedByTags == byTags)
                row.measures[Measure::StepsToTarget].values.push_back(*step);
        }
    }
}

} // namespace

double Spread::mean() const
{
    return values.empty() ? 0 : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

std::optional<double> Spread::deviation() const
{
    if (values.size() < 2)
        return std::nullopt;
    const double centre = mean();
    double squares = 0;
    for (const double value : values)
        squares += (value - centre) * (value - centre);
    return std::sqrt(squares / static_cast<double>(values.size() - 1));
}

std::optional<double> stepReaching(const StageHistory& history, double f1)
{
    const auto& points = history.validations;
    const auto reached = std::ranges::find_if(points, [&](const ValidationPoint& point) { return point.f1 >= f1; });
    if (reached == points.end())
        return std::nullopt;
    if (reached == points.begin())
        return reached->step;
    const ValidationPoint& before = *(reached - 1);
    return std::lerp(before.step, reached->step, (f1 - before.f1) / (reached->f1 - before.f1));
}

ComparisonTable tabulate(const std::vector<RecipeResults>& recipes, const QJsonObject& baseline, Split split,
                         const QString& reference)
{
    ComparisonTable table{split, baseline["files"].toInt()};
    for (const RecipeResults& recipe : recipes) {
        std::map<StageKind, ComparisonRow> rows;
        for (const ComparisonResult& result : recipe.results) {
            addRun(rows, result, split);
            table.devices.append(result.device);
        }
        if (rows.empty())
            table.rows.push_back({recipe.name});
        for (auto& [kind, row] : rows) {
            row.recipe = recipe.name;
            row.stage = rows.size() > 1 ? std::optional(kind) : std::nullopt;
            table.rows.push_back(std::move(row));
        }
    }
    table.devices.removeDuplicates();
    addScores(table.rows.emplace_back(ComparisonRow{QObject::tr("Every class always on")}), baseline);
    for (const bool byTags : {false, true})
        addTarget(table, byTags, reference);
    return table;
}

} // namespace earmark
