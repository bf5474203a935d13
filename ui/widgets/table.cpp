#include "widgets/table.h"

#include <QHeaderView>
#include <QPainter>
#include <QShortcut>
#include <QVBoxLayout>

namespace earmark {

Table::Table(const QString& name, QWidget* parent) : QTableView(parent)
{
    setObjectName(name);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(30);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void Table::setEmptyHint(const QString& hint)
{
    m_emptyHint = hint;
    viewport()->update();
}

void Table::fitColumnsToContents(int stretchingColumn)
{
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(stretchingColumn, QHeaderView::Stretch);
}

void Table::selectOnly(const QModelIndex& index)
{
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

// selectedRows() checks each row against each range, which takes minutes on a large selection.
std::vector<int> Table::selectedRowNumbers() const
{
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    }
    return rows;
}

void Table::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyHint);
}

QLineEdit* layOutWithFilter(QWidget* panel, Table* table, const QString& placeholder)
{
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(placeholder);
    filter->setClearButtonEnabled(true);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Down})
        new QShortcut(key, filter, [table] { table->setFocus(); }, Qt::WidgetShortcut);

    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(2, 2, 2, 0);
    column->setSpacing(2);
    column->addWidget(filter);
    column->addWidget(table);
    panel->setFocusProxy(table);
    return filter;
}

} // namespace earmark
