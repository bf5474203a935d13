#include "plots/figure.h"

#include "base/error.h"
#include "base/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace earmark {
namespace {

constexpr qint64 largestFigureFile = 64 << 20;

QStringList kindNames()
{
    return {"lines", "bars"};
}

QJsonObject toJson(const Panel& panel)
{
    QJsonArray all;
    for (const Series& series : panel.series) {
        QJsonArray points;
        for (const FigurePoint& point : series.points)
            points.append(QJsonArray{point.x, point.y, point.deviation});
        all.append(QJsonObject{{"name", series.name}, {"part", series.part}, {"points", points}});
    }
    return {{"kind", kindNames().at(static_cast<int>(panel.kind))},
            {"title", panel.title},
            {"x_label", panel.xLabel},
            {"y_label", panel.yLabel},
            {"categories", QJsonArray::fromStringList(panel.categories)},
            {"series", all}};
}

Panel panelFrom(const QJsonValue& fields, const QString& path)
{
    const auto kind = kindNames().indexOf(fields["kind"].toString());
    if (kind < 0)
        throw Error(path, QObject::tr("has a panel whose kind is not one of %1").arg(kindNames().join(", ")));
    Panel panel{static_cast<Panel::Kind>(kind), fields["title"].toString(), fields["x_label"].toString(),
                fields["y_label"].toString(), fields["categories"].toVariant().toStringList()};
    for (const QJsonValue one : fields["series"].toArray()) {
        Series& series = panel.series.emplace_back(Series{one["name"].toString(), one["part"].toString()});
        for (const QJsonValue point : one["points"].toArray())
            series.points.push_back({point[0].toDouble(), point[1].toDouble(), point[2].toDouble()});
    }
    return panel;
}

} // namespace

Figure readFigure(const QString& path)
{
    const QJsonDocument document = QJsonDocument::fromJson(readWholeFile(path, largestFigureFile));
    Figure figure;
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
    writeAtomically(path, QJsonDocument(QJsonObject{{"panels", panels}}).toJson(QJsonDocument::Compact));
}

} // namespace earmark
