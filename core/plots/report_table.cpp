#include "plots/report_table.h"

#include "labels/text/name_fields.h"
#include "plots/figure_files.h"

#include <QJsonArray>
#include <QPointF>

#include <cmath>

namespace earmark {
namespace {

using Kind = ReportColumn::Kind;

bool isText(const QVariant& cell, Kind kind)
{
    return kind == Kind::Text || cell.typeId() == QMetaType::QString;
}

ReportTable withRangesSplit(const ReportTable& table)
{
    ReportTable split{{}, std::vector<QVariantList>(table.rows.size())};
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const ReportColumn& column = table.columns[index];
        if (column.isRange) {
            split.columns.push_back({column.key + "_low", QObject::tr("%1, low").arg(column.title), column.kind});
            split.columns.push_back({column.key + "_high", QObject::tr("%1, high").arg(column.title), column.kind});
        } else {
            split.columns.push_back(column);
        }
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const QVariant cell = cellOf(table, row, index);
            if (column.isRange && cell.isValid())
                split.rows[row] << cell.toPointF().x() << cell.toPointF().y();
            else
                split.rows[row] << QVariantList(column.isRange ? 2 : 1, cell);
        }
    }
    return split;
}

} // namespace

QVariant cellOf(const ReportTable& table, std::size_t row, std::size_t column)
{
    const QVariant cell = table.rows[row].value(static_cast<qsizetype>(column));
    return isText(cell, table.columns[column].kind) || std::isfinite(cell.toDouble()) ? cell : QVariant();
}

QString cellText(const QVariant& cell, Kind kind)
{
    if (!cell.isValid())
        return "–";
    if (isText(cell, kind))
        return cell.toString();
    if (cell.typeId() == QMetaType::QPointF) {
        const auto brief = [&](double end) {
            return kind == Kind::Percent ? QString::number(100 * end, 'f', 0) : QString::number(end, 'f', 2);
        };
        return brief(cell.toPointF().x()) + "–" + brief(cell.toPointF().y());
    }
    const double value = cell.toDouble();
    if (kind == Kind::Percent)
        return QString::number(100 * value, 'f', 1) + '%';
    if (kind == Kind::Count)
        return QString::number(value, 'f', 0);
    return value != 0 && std::abs(value) < 0.0005 ? QString::number(value, 'g', 2) : QString::number(value, 'f', 3);
}

QByteArray toCsv(const ReportTable& shown)
{
    const ReportTable table = withRangesSplit(shown);
    QStringList fields;
    for (const ReportColumn& column : table.columns)
        fields.append(textCell(column.key));
    QString text = joinRow(fields, ',');
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        fields.clear();
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const QVariant cell = cellOf(table, row, column);
            fields.append(!cell.isValid() || isText(cell, table.columns[column].kind) ? textCell(cell.toString())
                                                                                      : numberCell(cell.toDouble()));
        }
        text += joinRow(fields, ',');
    }
    return text.toUtf8();
}

QJsonObject toJson(const ReportTable& shown)
{
    const ReportTable table = withRangesSplit(shown);
    QJsonArray columns;
    for (const ReportColumn& column : table.columns)
        columns.append(QJsonObject{{"key", column.key}, {"title", column.title}});
    QJsonArray rows;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        QJsonObject cells;
        for (std::size_t column = 0; column < table.columns.size(); ++column)
            cells[table.columns[column].key] = QJsonValue::fromVariant(cellOf(table, row, column));
        rows.append(cells);
    }
    return {{"columns", columns}, {"rows", rows}};
}

} // namespace earmark
