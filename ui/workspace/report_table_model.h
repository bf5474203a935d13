#pragma once

#include "plots/report_section.h"

#include <QAbstractTableModel>

namespace earmark {

/// With the decimal mark of the person's region, where 13.000 might mean thousands, to them and to their spreadsheet.
QString regionalCellText(const QVariant& cell, ReportColumn::Kind kind);

/// Sorts numbers by value and names as people read them. Cells without a value come last in both directions.
class ReportTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const ReportTable& table() const { return m_table; }
    void setTable(ReportTable table);

    // Between the rows as they are shown and those of the table. Both give -1 for no row.
    int tableRow(int shownRow) const;
    int shownRow(int tableRow) const;

    /// With its rows as they are shown.
    ReportTable sortedTable() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    QVariant alignmentOf(int column) const;

    ReportTable m_table;
    std::vector<int> m_order;
};

} // namespace earmark
