#include "probing_pages/source_model.h"

#include "document/class_appearance.h"
#include "jobs/messages.h"
#include "timeline/widgets/scales.h"

#include <QFileInfo>

namespace earmark {

void SourceModel::startOver(bool suggestsTicks)
{
    m_suggestsTicks = suggestsTicks;
    m_ticks.clear();
}

void SourceModel::setSources(std::vector<FrameSource> sources, const QStringList& classNames)
{
    beginResetModel();
    m_sources = std::move(sources);
    m_classNames = classNames;
    endResetModel();
}

void SourceModel::setTarget(Id classId)
{
    m_target = classId;
    if (!m_sources.empty())
        emit dataChanged(index(0, Tick), index(rowCount() - 1, Label));
}

bool SourceModel::canChange(const FrameSource& source) const
{
    return source.event && m_target != 0 && source.event->classId != m_target;
}

bool SourceModel::willChange(const FrameSource& source) const
{
    if (!canChange(source))
        return false;
    if (const auto tick = m_ticks.find({source.event->id, source.event->classId}); tick != m_ticks.end())
        return tick->second;
    return m_suggestsTicks && !source.isEdited && 2 * source.chosenFrames > source.plottedFrames;
}

void SourceModel::toggle(int row)
{
    if (row < 0 || !canChange(m_sources[row]))
        return;
    const FrameSource& source = m_sources[row];
    m_ticks.insert_or_assign({source.event->id, source.event->classId}, !willChange(source));
    emit dataChanged(index(row, Tick), index(row, Label));
}

std::vector<Event> SourceModel::changingEvents() const
{
    std::map<Id, Event> byId;
    for (const FrameSource& source : m_sources) {
        if (willChange(source))
            byId[source.event->id] = *source.event;
    }
    std::vector<Event> events;
    events.reserve(byId.size());
    for (const auto& [id, event] : byId)
        events.push_back(event);
    return events;
}

int SourceModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_sources.size());
}

int SourceModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString SourceModel::textOf(const FrameSource& source, int column) const
{
    const Recording* recording = m_document.findRecording(source.recordingId);
    const QString& label = m_classNames[source.label];
    switch (column) {
    case Label:
        if (willChange(source))
            return tr("%1 → %2").arg(label, className(m_document, m_target));
        return source.isEdited ? tr("%1 (edited)").arg(label) : label;
    case Found:
        return m_classNames[source.found];
    case Frames:
        return source.event ? tr("%1 of %2").arg(source.chosenFrames).arg(source.plottedFrames)
                            : QString::number(source.chosenFrames);
    case Where:
        return recording == nullptr ? QString()
                                    : QFileInfo(recording->name).completeBaseName() + ' ' +
                                          timeText(recording->seconds(source.span.start), 1);
    default:
        return {};
    }
}

QVariant SourceModel::data(const QModelIndex& index, int role) const
{
    const FrameSource& source = m_sources[index.row()];
    if (role == Qt::DisplayRole)
        return textOf(source, index.column());
    if (role == Qt::ToolTipRole && index.column() != Tick)
        return asPlainToolTip(textOf(source, index.column()));
    if (role == Qt::CheckStateRole && index.column() == Tick && canChange(source))
        return willChange(source) ? Qt::Checked : Qt::Unchecked;
    return {};
}

QVariant SourceModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    const QStringList titles = {{}, tr("Label"), tr("Model finds"), tr("Frames"), tr("Where")};
    if (role == Qt::ToolTipRole && section == Frames)
        return tr("How many of the event's frames in the plot are selected");
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

Qt::ItemFlags SourceModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == Tick);
}

bool SourceModel::setData(const QModelIndex& index, const QVariant& /*value*/, int role)
{
    if (role == Qt::CheckStateRole)
        toggle(index.row());
    return role == Qt::CheckStateRole;
}

} // namespace earmark
