#include "workspace/report_table_view.h"

#include "base/files.h"
#include "jobs/file_dialogs.h"
#include "jobs/thread_job.h"
#include "plots/figure_files.h"
#include "plots/report_table.h"
#include "widgets/buttons.h"
#include "widgets/letter_width.h"
#include "widgets/table.h"
#include "workspace/report_table_model.h"

#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QHeaderView>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace earmark {
namespace {

/// Keeps a number clear of the text in the next column.
class PaddingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& value, const QLocale& /*locale*/) const override
    {
        return ' ' + value.toString().simplified() + ' ';
    }
};

} // namespace

ReportTableView::ReportTableView(const QString& name, QWidget* parent)
    : QWidget(parent),
      m_model(new ReportTableModel(this)),
      m_table(new Table(name)),
      m_copy(makeButton("copyTable", tr("Copy Table"), [this] { copy(); })),
      m_export(makeButton("exportTable", tr("Export Table…"), [this] { exportTable(); }))
{
    m_table->setModel(m_model);
    m_table->setItemDelegate(new PaddingDelegate(this));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setAlternatingRowColors(true);
    m_table->setEmptyHint(tr("There is nothing to list."));
    setFocusProxy(m_table);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table, 0, 0, 1, 3);
    layout->addWidget(m_copy, 1, 1);
    layout->addWidget(m_export, 1, 2);
    layout->setColumnStretch(0, 1);

    const auto choose = [this] {
        if (currentRow() >= 0)
            emit rowChosen(currentRow());
    };
    connect(m_table, &QTableView::clicked, this, choose);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, m_table, choose, Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Copy, m_table, [this] { copy(); }, Qt::WidgetShortcut);
    new QShortcut(tr("Ctrl+S"), m_table, [this] { sortByCurrentColumn(); }, Qt::WidgetShortcut);
    m_table->horizontalHeader()->setToolTip(tr("A click sorts, as does Ctrl+S in a column."));
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { emit currentRowChanged(m_model->tableRow(current.row())); });
    setTable({});
}

void ReportTableView::setTable(ReportTable table)
{
    const bool hasSameColumns =
        std::ranges::equal(table.columns, m_model->table().columns, {}, &ReportColumn::key, &ReportColumn::key);
    const int column = hasSameColumns ? m_table->horizontalHeader()->sortIndicatorSection() : -1;
    m_model->setTable(std::move(table));
    m_table->sortByColumn(column, m_table->horizontalHeader()->sortIndicatorOrder());
    fitColumns();
    m_copy->setEnabled(m_model->rowCount() > 0);
    m_export->setEnabled(m_model->rowCount() > 0);
}

void ReportTableView::fitColumns()
{
    constexpr int mostCharacters = 40;
    const int character = letterWidth(this);
    m_table->resizeColumnsToContents();
    for (int column = 0; column < m_model->columnCount(); ++column)
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column), mostCharacters * character));
}

void ReportTableView::sortByCurrentColumn()
{
    const QHeaderView& header = *m_table->horizontalHeader();
    const int column = m_table->currentIndex().column();
    const bool isAscending =
        header.sortIndicatorSection() == column && header.sortIndicatorOrder() == Qt::AscendingOrder;
    m_table->sortByColumn(column, isAscending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

const ReportTable& ReportTableView::table() const
{
    return m_model->table();
}

void ReportTableView::setEmptyHint(const QString& hint)
{
    m_table->setEmptyHint(hint);
}

int ReportTableView::currentRow() const
{
    return m_model->tableRow(m_table->currentIndex().row());
}

void ReportTableView::setCurrentRow(int row)
{
    m_table->selectOnly(m_model->index(m_model->shownRow(row), 0));
}

void ReportTableView::copy() const
{
    const ReportTable sorted = m_model->sortedTable();
    QStringList cells;
    for (const ReportColumn& column : sorted.columns)
        cells.append(textCell(column.title));
    QString text = cells.join('\t') + '\n';
    for (std::size_t row = 0; row < sorted.rows.size(); ++row) {
        cells.clear();
        for (std::size_t column = 0; column < sorted.columns.size(); ++column) {
            const ReportColumn::Kind kind = sorted.columns[column].kind;
            const QString cell = regionalCellText(cellOf(sorted, row, column), kind);
            cells.append(kind == ReportColumn::Kind::Text ? textCell(cell) : cell);
        }
        text += cells.join('\t') + '\n';
    }
    QApplication::clipboard()->setText(text);
}

void ReportTableView::exportTable()
{
    const QString title = tr("Export Table");
    const ReportTable sorted = m_model->sortedTable();
    const QString path = askWhereToSave(this, title, m_table->objectName(), {{tr("Numbers"), "csv"}});
    if (!path.isEmpty())
        runWithProgress(this, title, [&](Reporter&) { writeAtomically(path, toCsv(sorted)); });
}

} // namespace earmark
