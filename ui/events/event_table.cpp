#include "events/event_table.h"

#include "events/event_model.h"
#include "timeline/state/timeline_state.h"
#include "widgets/letter_width.h"
#include "widgets/table.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QShortcut>

namespace earmark {
namespace {

/// Qt paints a selection in time that grows with its number of ranges.
constexpr int mostSelectedRanges = 500;

} // namespace

EventTable::EventTable(TimelineState& timeline, QWidget* parent)
    : QWidget(parent),
      m_timeline(timeline),
      m_model(new EventModel(timeline.document, this)),
      m_table(new Table("events"))
{
    m_table->setModel(m_model);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_table->setEmptyHint(tr("No events to show in this recording.\nDrag in a lane to draw one."));
    m_table->horizontalHeader()->setSectionsMovable(true);
    m_table->resizeColumnsToContents();
    for (const auto column : {EventModel::Class, EventModel::Note})
        m_table->setColumnWidth(column, letterWidth(this) * 20);

    for (const Qt::Key key : {Qt::Key_F2, Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, m_table, [this] { editNote(); }, Qt::WidgetShortcut);

    QLineEdit* filter = layOutWithFilter(this, m_table, tr("Filter by class, note, author or origin"));
    connect(filter, &QLineEdit::textChanged, m_model, &EventModel::setFilter);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &EventTable::steerTimeline);
    connect(&timeline.selection, &Selection::changed, this, &EventTable::followTimeline);
    connect(m_model, &EventModel::modelReset, this, &EventTable::followTimeline);
}

void EventTable::setShown(bool isShown)
{
    m_model->setActive(isShown);
}

void EventTable::editNote()
{
    if (const QModelIndex note = m_table->currentIndex().siblingAtColumn(EventModel::Note); note.isValid()) {
        m_table->scrollTo(note);
        m_table->edit(note);
    }
}

void EventTable::followTimeline()
{
    if (m_isLinking)
        return;
    const QScopedValueRollback linking(m_isLinking, true);
    const auto isSelected = [this](int row) { return m_timeline.selection.includes(Item::of(m_model->eventAt(row))); };
    const int rows = m_timeline.selection.isEmpty() ? 0 : m_model->rowCount();
    QItemSelection ranges;
    for (int row = 0; row < rows && ranges.size() < mostSelectedRanges; ++row) {
        const int first = row;
        while (row < rows && isSelected(row))
            ++row;
        if (row > first)
            ranges.select(m_model->index(first, 0), m_model->index(row - 1, EventModel::ColumnCount - 1));
    }
    m_table->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (!ranges.isEmpty())
        m_table->selectionModel()->setCurrentIndex(
            m_model->index(ranges.front().top(), std::max(0, m_table->currentIndex().column())),
            QItemSelectionModel::NoUpdate);
}

void EventTable::steerTimeline()
{
    if (m_isLinking)
        return;
    const QScopedValueRollback linking(m_isLinking, true);
    std::set<Item> items;
    for (const int row : m_table->selectedRowNumbers())
        items.insert(Item::of(m_model->eventAt(row)));
    if (items.size() == 1)
        m_timeline.goTo(*items.begin());
    else
        m_timeline.selection.restore({.cursor = m_timeline.selection.cursor(), .items = std::move(items)});
}

} // namespace earmark
