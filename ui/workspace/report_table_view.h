#pragma once

#include "plots/report_section.h"

#include <QWidget>

class QPushButton;

namespace earmark {

class ReportTableModel;
class Table;

/// A table that sorts by any column, above buttons that copy and export it.
/// Rows are always numbered as in the ReportTable, however they are sorted.
class ReportTableView : public QWidget {
    Q_OBJECT

public:
    /// The name is that of the QTableView inside, and the file name that Export suggests.
    explicit ReportTableView(const QString& name, QWidget* parent = nullptr);

    /// Keeps the sorting if the columns are the same.
    void setTable(ReportTable table);
    const ReportTable& table() const;

    void setEmptyHint(const QString& hint);

    /// -1 if there is none.
    int currentRow() const;
    void setCurrentRow(int row);

signals:
    /// By a click or by Enter, also on the same row again.
    void rowChosen(int row);

    /// Also by the arrow keys and by setCurrentRow().
    void currentRowChanged(int row);

private:
    void copy() const;
    void exportTable();
    void fitColumns();
    void sortByCurrentColumn();

    ReportTableModel* m_model;
    Table* m_table;
    QPushButton* m_copy;
    QPushButton* m_export;
};

} // namespace earmark
