#pragma once

#include <QLineEdit>
#include <QTableView>

namespace earmark {

/// Sortable rows beside the timeline. It stays quick with a million of them, and says why when it is empty.
class Table : public QTableView {
    Q_OBJECT

public:
    explicit Table(const QString& name, QWidget* parent = nullptr);

    void setEmptyHint(const QString& hint);

    /// Call after setModel(). One column takes the rest of the width.
    void fitColumnsToContents(int stretchingColumn);

    /// Unlike setCurrentIndex(), it does not add to the selection while Ctrl happens to be held.
    void selectOnly(const QModelIndex& index);
    std::vector<int> selectedRowNumbers() const;

    /// Letters and digits are labelling keys.
    void keyboardSearch(const QString& /*search*/) override {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_emptyHint;
};

/// Fills the panel with a filter field above the table. Enter or Down goes on from the field to the table.
QLineEdit* layOutWithFilter(QWidget* panel, Table* table, const QString& placeholder);

} // namespace earmark
