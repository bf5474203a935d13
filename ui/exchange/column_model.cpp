#include "exchange/column_model.h"

#include "jobs/messages.h"

#include <QApplication>
#include <QHeaderView>
#include <QStyle>
#include <QTableView>

namespace earmark {
namespace {

/// Keeps a number apart from the text in the next column.
QString padded(const Column& column, const QString& text)
{
    return column.isNumber ? text + u'\u2003' : text;
}

} // namespace

ColumnModel::ColumnModel(int rows, std::vector<Column> columns, std::function<RowState(int)> state, QObject* parent)
    : QAbstractTableModel(parent), m_rows(rows), m_columns(std::move(columns)), m_state(std::move(state))
{
}

int ColumnModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ColumnModel::data(const QModelIndex& index, int role) const
{
    const Column& column = m_columns[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return padded(column, column.text(index.row()));
    case Qt::ToolTipRole: {
        const QString text = column.text(index.row());
        return text.isEmpty() ? QVariant() : asPlainToolTip(text);
    }
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case Qt::ForegroundRole:
        return state(index.row()) == RowState::Skipped ? QApplication::palette().placeholderText() : QVariant();
    case Qt::DecorationRole:
        return index.column() == columnCount() - 1 && state(index.row()) == RowState::Faulty
                   ? QApplication::style()->standardIcon(QStyle::SP_MessageBoxWarning)
                   : QVariant();
    default:
        return {};
    }
}

QVariant ColumnModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return padded(m_columns[section], m_columns[section].title);
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return ((m_columns[section].isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    return {};
}

int ColumnModel::count(RowState wanted) const
{
    int found = 0;
    for (int row = 0; row < m_rows; ++row)
        found += state(row) == wanted ? 1 : 0;
    return found;
}

QTableView* makeRowView(QAbstractItemModel* model)
{
    constexpr int measuredRows = 50;
    auto* view = new QTableView;
    view->setModel(model);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setAlternatingRowColors(true);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setTextElideMode(Qt::ElideMiddle);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->hide();
    const int line = view->fontMetrics().height();
    view->verticalHeader()->setDefaultSectionSize(line * 3 / 2);

    QHeaderView* header = view->horizontalHeader();
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(measuredRows);
    view->resizeColumnsToContents();
    for (int column = 0; column < header->count(); ++column)
        header->resizeSection(column, std::min(header->sectionSize(column) + line / 2, 16 * line));
    header->setStretchLastSection(true);
    return view;
}

} // namespace earmark
