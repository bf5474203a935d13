#include "runs/comparison_report.h"

#include "labels/text/name_fields.h"
#include "language/late_translation.h"
#include "plots/figure_files.h"
#include "project/split_title.h"

#include <QRegularExpression>

namespace earmark {
namespace {

struct Column {
    Measure measure;
    QString key;
    QString heading;
    double scale;
    int decimals;
};

std::vector<Column> allColumns()
{
    return {{Measure::SegmentF1, "segment_f1", QObject::tr("Segment F1"), 100, 1},
            {Measure::ErrorRate, "error_rate", QObject::tr("Error rate"), 1, 2},
            {Measure::EventF1, "event_f1", QObject::tr("Event F1"), 100, 1},
            {Measure::TagF1, "tagging_f1", QObject::tr("Tag F1"), 100, 1},
            {Measure::Accuracy, "accuracy", QObject::tr("Accuracy"), 100, 1},
            {Measure::StepsToLowestLoss, "steps_to_lowest_loss", QObject::tr("Steps to lowest loss"), 1, 0},
            {Measure::StepsToTarget, "steps_to_target", QObject::tr("Steps to target"), 1, 0},
            {Measure::PretrainingSteps, "pretraining_steps", QObject::tr("Pre-training steps"), 1, 0},
            {Measure::Seconds, "seconds", QObject::tr("Seconds"), 1, 0}};
}

QString cellOf(const ComparisonRow& row, const Column& column)
{
    if (!row.measures.contains(column.measure))
        return column.measure == Measure::StepsToTarget && !row.seeds.empty() ? QObject::tr("never") : "–";
    const Spread& spread = row.measures.at(column.measure);
    const auto number = [&](double value) { return QString::number(column.scale * value, 'f', column.decimals); };
    QString cell = number(spread.mean());
    if (const auto deviation = spread.deviation())
        cell += " ± " + number(*deviation);
    if (spread.values.size() < row.seeds.size())
        cell += ' ' + QObject::tr("(%1 of %2)").arg(spread.values.size()).arg(row.seeds.size());
    return cell;
}

/// The first row has the headings. A column without any value is left out.
QList<QStringList> cellsOf(const ComparisonTable& table)
{
    auto columns = allColumns();
    std::erase_if(columns, [&](const Column& column) {
        return std::ranges::none_of(table.rows, [&](const auto& row) { return row.measures.contains(column.measure); });
    });
    QList<QStringList> cells = {{QObject::tr("Recipe"), QObject::tr("Runs")}};
    for (const Column& column : columns)
        cells.front().append(column.heading);
    for (const ComparisonRow& row : table.rows) {
        cells.append({row.stage ? row.recipe + ": " + stageTitle(*row.stage) : row.recipe,
                      &row == &table.rows.back() ? "–" : QString::number(row.seeds.size())});
        for (const Column& column : columns)
            cells.back().append(cellOf(row, column));
    }
    return cells;
}

QStringList captionOf(const ComparisonTable& table)
{
    QStringList sentences = {QObject::tr("Mean ± standard deviation over seeds, on %1 recordings of the %2 split. "
                                         "Scores are in percent, and segments last 50 ms.")
                                 .arg(QString::number(table.files), splitTitle(table.split))};
    for (const ConvergenceTarget& target : table.targets) {
        const QString text =
            target.isJudgedByTags
                ? QObject::tr("The target for tags is a validation F1 of %1: %2% of the mean best of %3.")
                : QObject::tr("The target for segments is a validation F1 of %1: %2% of the mean best of %3.");
        sentences.append(text.arg(QString::number(100 * target.f1, 'f', 1), QString::number(100 * convergedShare),
                                  target.reference));
    }
    sentences.append(QObject::tr("Steps count within a stage. Trained on: %1.").arg(table.devices.join(", ")));
    return sentences;
}

QString escaped(QString text)
{
    static const QRegularExpression beforeMarkup(R"((?=[\\`*_\[\]<>|&~$]))");
    return text.replace(beforeMarkup, "\\");
}

QJsonObject toJson(const ComparisonRow& row)
{
    QJsonArray seeds;
    std::ranges::copy(row.seeds, std::back_inserter(seeds));
    QJsonObject fields{
        {"recipe", row.recipe}, {"stage", row.stage ? stageName(*row.stage) : QJsonValue()}, {"seeds", seeds}};
    for (const Column& column : allColumns()) {
        fields[column.key] = QJsonValue();
        if (!row.measures.contains(column.measure))
            continue;
        const Spread& spread = row.measures.at(column.measure);
        const auto deviation = spread.deviation();
        QJsonArray values;
        std::ranges::copy(spread.values, std::back_inserter(values));
        fields[column.key] = QJsonObject{
            {"mean", spread.mean()}, {"deviation", deviation ? *deviation : QJsonValue()}, {"values", values}};
    }
    return fields;
}

ComparisonRow rowFromJson(const QJsonValue& fields)
{
    ComparisonRow row{fields["recipe"].toString()};
    // A row names its stage as a history does.
    if (fields["stage"].isString())
        row.stage = historyFromJson({fields}).front().kind;
    for (const QJsonValue seed : fields["seeds"].toArray())
        row.seeds.push_back(seed.toInt());
    for (const Column& column : allColumns()) {
        for (const QJsonValue value : fields[column.key]["values"].toArray())
            row.measures[column.measure].values.push_back(value.toDouble());
    }
    return row;
}

} // namespace

QString toMarkdown(const ComparisonTable& table)
{
    auto cells = cellsOf(table);
    QList<qsizetype> widths(cells.front().size());
    for (QStringList& row : cells) {
        row.front() = escaped(row.front());
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList rule;
    for (const qsizetype width : std::as_const(widths))
        rule.append(QString(width - 1, '-') + (rule.isEmpty() ? '-' : ':'));
    cells.insert(1, rule);

    QString text;
    for (const QStringList& row : std::as_const(cells)) {
        text += "| " + row.front().leftJustified(widths.front());
        for (qsizetype column = 1; column < row.size(); ++column)
            text += " | " + row[column].rightJustified(widths[column]);
        text += " |\n";
    }
    return text + '\n' + escaped(captionOf(table).join('\n')) + '\n';
}

QString toCsv(const ComparisonTable& table)
{
    QStringList headings = {"recipe", "stage", "runs"};
    for (const Column& column : allColumns())
        headings << column.key << column.key + "_deviation";
    QString text = joinRow(headings << "runs_reaching_target", ',');
    const auto number = [](const QJsonValue& value) {
        return value.isDouble() ? QString::number(value.toDouble()) : QString();
    };
    for (const ComparisonRow& row : table.rows) {
        const QJsonValue fields = toJson(row);
        QStringList cells = {textCell(row.recipe), fields["stage"].toString(), QString::number(row.seeds.size())};
        for (const Column& column : allColumns())
            cells << number(fields[column.key]["mean"]) << number(fields[column.key]["deviation"]);
        text += joinRow(cells << QString::number(fields["steps_to_target"]["values"].toArray().size()), ',');
    }
    return text;
}

QJsonObject toJson(const ComparisonTable& table)
{
    QJsonArray rows;
    for (const ComparisonRow& row : table.rows)
        rows.append(toJson(row));
    QJsonArray targets;
    for (const ConvergenceTarget& target : table.targets)
        targets.append(QJsonObject{{"judged_by", target.isJudgedByTags ? "tags" : "segments"},
                                   {"f1", target.f1},
                                   {"reference", target.reference}});
    QJsonArray cells;
    for (const QStringList& row : cellsOf(table))
        cells.append(QJsonArray::fromStringList(row));
    return {{"split", splitName(table.split)},
            {"files", table.files},
            {"devices", QJsonArray::fromStringList(table.devices)},
            {"targets", targets},
            {"rows", rows},
            {"cells", cells},
            {"caption", captionOf(table).join(' ')}};
}

ComparisonTable comparisonFromJson(const QJsonObject& json)
{
    ComparisonTable table{splitNamed(json["split"].toString()).value_or(Split::Test), json["files"].toInt()};
    for (const QJsonValue device : json["devices"].toArray())
        table.devices.append(translateEngineText(device.toString()));
    for (const QJsonValue row : json["rows"].toArray())
        table.rows.push_back(rowFromJson(row));
    if (!table.rows.empty())
        table.rows.back().recipe = translateStored(table.rows.back().recipe);
    for (const QJsonValue target : json["targets"].toArray())
        table.targets.push_back(
            {target["judged_by"] == "tags", target["f1"].toDouble(), target["reference"].toString()});
    return table;
}

} // namespace earmark
