#include "classes/class_model.h"

#include "document/class_appearance.h"

#include <QGuiApplication>
#include <QPalette>

namespace earmark {

ClassModel::ClassModel(Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(document)
{
    connect(&document, &Document::classesChanged, this, [this] {
        beginResetModel();
        endResetModel();
    });
    connect(&document, &Document::labelsChanged, this, &ClassModel::countEvents);
    connect(&document, &Document::currentRecordingChanged, this, &ClassModel::countEvents);
    countEvents();
}

void ClassModel::countEvents()
{
    m_eventCounts.clear();
    for (const Event& event : m_document.labels().events)
        ++m_eventCounts[event.classId];
    if (rowCount() > 0)
        emit dataChanged(index(0, Events), index(rowCount() - 1, TagColumn));
}

std::optional<bool> ClassModel::tagOf(Id classId) const
{
    const auto& tags = m_document.labels().tags;
    return tags.contains(classId) ? std::optional(tags.at(classId)) : std::nullopt;
}

void ClassModel::cycleTag(Id classId)
{
    const auto tag = tagOf(classId);
    const bool canBeAbsent = m_eventCounts.value(classId) == 0;
    m_document.setTag(classId, tag == false || (tag && !canBeAbsent) ? std::nullopt : std::optional(!tag.has_value()));
}

int ClassModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_document.classes().size());
}

int ClassModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ClassModel::data(const QModelIndex& index, int role) const
{
    const SoundClass& soundClass = m_document.classes().at(index.row());
    const auto tag = tagOf(soundClass.id);
    if (role == Qt::DisplayRole) {
        const QString tagText = tag == true ? tr("present") : tr("absent");
        return QVariantList{soundClass.name, m_eventCounts.value(soundClass.id), tag ? tagText : tr("no tag")}.at(
            index.column());
    }
    if (role == Qt::ForegroundRole && index.column() == TagColumn && !tag)
        return QGuiApplication::palette().placeholderText();
    if (role == Qt::DecorationRole && index.column() == Name)
        return classColour(m_document, soundClass.id);
    if (role == Qt::TextAlignmentRole && index.column() == Events)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role == Qt::CheckStateRole && index.column() == TagColumn && m_document.recording() != nullptr)
        return tag ? (*tag ? Qt::Checked : Qt::PartiallyChecked) : Qt::Unchecked;
    return {};
}

QVariant ClassModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Class"), tr("Events here"), tr("Recording's tag")}.value(section);
    if (role == Qt::ToolTipRole && section == TagColumn)
        return tr("Whether the class is anywhere in this recording. Each click goes on: present, absent, no tag.");
    return {};
}

Qt::ItemFlags ClassModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) |
           (index.column() == TagColumn ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool ClassModel::setData(const QModelIndex& index, const QVariant& /*value*/, int role)
{
    if (role == Qt::CheckStateRole)
        cycleTag(m_document.classes().at(index.row()).id);
    return role == Qt::CheckStateRole;
}

} // namespace earmark
