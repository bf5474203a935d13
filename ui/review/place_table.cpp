#include "review/place_table.h"

#include "base/time_left.h"
#include "jobs/messages.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStandardItemModel>

namespace earmark {

QString placeText(const Document& document, Id recordingId, SampleSpan span)
{
    const Recording* recording = document.findRecording(recordingId);
    return recording == nullptr
               ? QString()
               : PlaceTable::tr("%1 at %2").arg(recording->name, clockText(recording->seconds(span.start)));
}

PlaceTable::PlaceTable(const QString& name, const Document& document)
    : Table(name), m_document(document), m_model(new QStandardItemModel(this))
{
    m_model->setColumnCount(1);
    setModel(m_model);
    setSortingEnabled(false);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setAlternatingRowColors(true);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 6);
    connect(this, &Table::clicked, this, [this](const QModelIndex& index) { emit rowChosen(index.row()); });
}

void PlaceTable::setRows(const std::vector<Row>& rows, int currentRow)
{
    if (std::exchange(m_rows, rows) != rows) {
        m_model->setRowCount(0);
        for (const Row& row : rows) {
            auto* item = new QStandardItem(row.remark + '\n' + placeText(m_document, row.recordingId, row.span));
            item->setToolTip(asPlainToolTip(item->text()));
            m_model->appendRow(item);
        }
    }
    selectOnly(m_model->index(currentRow, 0));
}

void PlaceTable::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        emit rowChosen(currentIndex().row());
    else
        Table::keyPressEvent(event);
}

} // namespace earmark
