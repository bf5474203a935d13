#pragma once

#include <QAbstractTableModel>

#include <functional>

class QTableView;

namespace earmark {

struct Column {
    QString title;
    std::function<QString(int row)> text;
    bool isNumber = false;
};

enum class RowState { Fine, Skipped, Faulty };

/// A fixed number of rows whose cells are worked out as they are shown, so that it may have millions.
class ColumnModel : public QAbstractTableModel {
public:
    ColumnModel(int rows, std::vector<Column> columns, std::function<RowState(int row)> state, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    RowState state(int row) const { return m_state(row); }
    int count(RowState wanted) const;

private:
    int m_rows;
    std::vector<Column> m_columns;
    std::function<RowState(int)> m_state;
};

/// With whole rows to select, and columns that fit the first rows.
QTableView* makeRowView(QAbstractItemModel* model);

} // namespace earmark
