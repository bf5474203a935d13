#include "base/error.h"
#include "base/files.h"
#include "plots/figure.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace earmark {
namespace {

constexpr qint64 largestFigureFile = 256 << 20;

QStringList kindNames()
{
    return {"lines", "bars", "scatter", "matrix"};
}

QJsonValue toJson(const std::optional<Span<double>>& range)
{
    return range ? QJsonArray{range->start, range->end} : QJsonValue();
}

QJsonObject toJson(const Series& series)
{
    QJsonArray points;
    for (const FigurePoint& point : series.points)
        points.append(point.deviation == 0 ? QJsonArray{point.x, point.y}
                                           : QJsonArray{point.x, point.y, point.deviation});
    return {{"name", series.name}, {"part", series.part}, {"role", roleName(series.role)}, {"points", points}};
}

QJsonObject toJson(const Panel& panel)
{
    QJsonArray series;
    for (const Series& one : panel.series)
        series.append(toJson(one));
    QJsonArray cells;
    for (const std::vector<double>& row : panel.cells) {
        QJsonArray values;
        std::ranges::copy(row, std::back_inserter(values));
        cells.append(values);
    }
    return {{"kind", kindNames().at(static_cast<int>(panel.kind))},
            {"title", panel.title},
            {"x_label", panel.xLabel},
            {"y_label", panel.yLabel},
            {"categories", QJsonArray::fromStringList(panel.categories)},
            {"series", series},
            {"x_range", toJson(panel.xRange)},
            {"y_range", toJson(panel.yRange)},
            {"log_y", panel.hasLogY},
            {"cells", cells},
            {"column_names", QJsonArray::fromStringList(panel.columnNames)},
            {"cell_label", panel.cellLabel},
            {"explanation", panel.explanation}};
}

/// JSON has only null for what is not finite, and that must not come back as 0.
double numberFrom(const QJsonValue& value)
{
    return value.toDouble(qQNaN());
}

std::optional<Span<double>> rangeFrom(const QJsonValue& ends)
{
    if (!ends[0].isDouble() || !ends[1].isDouble())
        return {};
    return Span<double>{ends[0].toDouble(), ends[1].toDouble()};
}

Series seriesFrom(const QJsonValue& fields)
{
    Series series{fields["name"].toString(), fields["part"].toString()};
    for (const auto role : {Series::Role::Wrong, Series::Role::Faint, Series::Role::Marker}) {
        if (fields["role"] == roleName(role))
            series.role = role;
    }
    for (const QJsonValue point : fields["points"].toArray())
        series.points.push_back({numberFrom(point[0]), numberFrom(point[1]), point[2].toDouble()});
    return series;
}

Panel panelFrom(const QJsonValue& fields, const QString& path)
{
    const auto kind = kindNames().indexOf(fields["kind"].toString());
    if (kind < 0)
        throw Error(path, QObject::tr("has a panel whose kind is not one of %1").arg(kindNames().join(", ")));
    Panel panel{.kind = static_cast<Panel::Kind>(kind),
                .title = fields["title"].toString(),
                .xLabel = fields["x_label"].toString(),
                .yLabel = fields["y_label"].toString(),
                .categories = fields["categories"].toVariant().toStringList(),
                .xRange = rangeFrom(fields["x_range"]),
                .yRange = rangeFrom(fields["y_range"]),
                .hasLogY = fields["log_y"].toBool(),
                .columnNames = fields["column_names"].toVariant().toStringList(),
                .cellLabel = fields["cell_label"].toString(),
                .explanation = fields["explanation"].toString()};
    for (const QJsonValue series : fields["series"].toArray())
        panel.series.push_back(seriesFrom(series));
    for (const QJsonValue row : fields["cells"].toArray()) {
        std::vector<double>& values = panel.cells.emplace_back();
        for (const QJsonValue value : row.toArray())
            values.push_back(numberFrom(value));
        if (values.size() != panel.cells.front().size())
            throw Error(path, QObject::tr("has a matrix whose rows differ in length"));
    }
    return panel;
}

} // namespace

QString roleName(Series::Role role)
{
    static const QStringList names = {"plain", "wrong", "faint", "marker"};
    return names.at(static_cast<int>(role));
}

Figure readFigure(const QString& path)
{
    const QJsonDocument document = QJsonDocument::fromJson(readWholeFile(path, largestFigureFile));
    Figure figure{{}, document["columns"].toInt()};
    for (const QJsonValue panel : document["panels"].toArray())
        figure.panels.push_back(panelFrom(panel, path));
    if (figure.panels.empty())
        throw Error(path, QObject::tr("is not a figure, which is a JSON object with a list of panels"));
    return figure;
}

void writeFigure(const Figure& figure, const QString& path)
{
    QJsonArray panels;
    for (const Panel& panel : figure.panels)
        panels.append(toJson(panel));
    const QJsonObject fields{{"columns", figure.columns}, {"panels", panels}};
    writeAtomically(path, QJsonDocument(fields).toJson(QJsonDocument::Compact));
}

} // namespace earmark
