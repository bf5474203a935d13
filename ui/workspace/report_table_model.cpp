#include "workspace/report_table_model.h"

#include "jobs/messages.h"
#include "plots/report_table.h"

#include <QCollator>
#include <QPointF>

#include <numeric>
#include <span>

namespace earmark {

QString regionalCellText(const QVariant& cell, ReportColumn::Kind kind)
{
    QString text = cellText(cell, kind);
    const bool isText = kind == ReportColumn::Kind::Text || cell.typeId() == QMetaType::QString;
    return isText ? text : text.replace('.', QLocale().decimalPoint());
}

void ReportTableModel::setTable(ReportTable table)
{
    beginResetModel();
    m_table = std::move(table);
    m_order.resize(m_table.rows.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    endResetModel();
}

int ReportTableModel::tableRow(int shownRow) const
{
    return shownRow >= 0 && shownRow < rowCount() ? m_order[shownRow] : -1;
}

int ReportTableModel::shownRow(int tableRow) const
{
    const auto found = std::ranges::find(m_order, tableRow);
    return found == m_order.end() ? -1 : static_cast<int>(found - m_order.begin());
}

ReportTable ReportTableModel::sortedTable() const
{
    ReportTable sorted{m_table.columns, {}};
    for (const int row : m_order)
        sorted.rows.push_back(m_table.rows[row]);
    return sorted;
}

int ReportTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int ReportTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant ReportTableModel::alignmentOf(int column) const
{
    const bool isText = m_table.columns.at(column).kind == ReportColumn::Kind::Text;
    return ((isText ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
}

QVariant ReportTableModel::data(const QModelIndex& index, int role) const
{
    const ReportColumn::Kind kind = m_table.columns.at(index.column()).kind;
    if (role == Qt::DisplayRole)
        return regionalCellText(cellOf(m_table, m_order.at(index.row()), index.column()), kind);
    if (role == Qt::ToolTipRole && kind == ReportColumn::Kind::Text)
        return asPlainToolTip(data(index, Qt::DisplayRole).toString());
    return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
}

QVariant ReportTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::DisplayRole)
        return ' ' + m_table.columns[section].title + ' ';
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

void ReportTableModel::sort(int column, Qt::SortOrder order)
{
    emit layoutAboutToBeChanged();
    const std::vector<int> before = m_order;
    std::iota(m_order.begin(), m_order.end(), 0);
    if (column >= 0 && column < columnCount()) {
        // The C locale would put capitals first, and 10 before 2.
        QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
        collator.setNumericMode(true);
        const bool isText = m_table.columns[column].kind == ReportColumn::Kind::Text;
        const auto number = [](const QVariant& cell) {
            return cell.typeId() == QMetaType::QPointF ? cell.toPointF().x() : cell.toDouble();
        };
        const auto sorted = std::span(m_order).first(m_order.size() - (m_table.endsInTotal ? 1 : 0));
        std::ranges::stable_sort(sorted, [&](int first, int second) {
            QVariant a = cellOf(m_table, first, column);
            QVariant b = cellOf(m_table, second, column);
            if (!a.isValid() || !b.isValid())
                return a.isValid();
            if (order == Qt::DescendingOrder)
                a.swap(b);
            return isText ? collator(a.toString(), b.toString()) : number(a) < number(b);
        });
    }
    std::vector<int> shownRows(m_order.size());
    for (int row = 0; row < rowCount(); ++row)
        shownRows[m_order[row]] = row;
    const QModelIndexList old = persistentIndexList();
    QModelIndexList moved;
    for (const QModelIndex& cell : old)
        moved.append(index(shownRows[before[cell.row()]], cell.column()));
    changePersistentIndexList(old, moved);
    emit layoutChanged();
}

} // namespace earmark
