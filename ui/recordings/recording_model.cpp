#include "recordings/recording_model.h"

#include "base/time_left.h"
#include "jobs/messages.h"

#include <cmath>

namespace earmark {

RecordingModel::RecordingModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document)
{
    connect(&document, &Document::recordingsChanged, this, [this] {
        beginResetModel();
        endResetModel();
    });
    connect(&document, &Document::labelsChanged, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0, Events), index(rowCount() - 1, Checked));
    });
}

int RecordingModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_document.recordings().size());
}

int RecordingModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString RecordingModel::textOf(const Recording& recording, int column) const
{
    const LabellingProgress progress = m_document.progressOf(recording.id);
    switch (column) {
    case Name:
        return recording.name;
    case Length:
        return clockText(recording.duration());
    case SplitColumn:
        if (const auto split = recording.wholeSplit())
            return QStringList{tr("train"), tr("validation"), tr("test")}.at(static_cast<int>(*split));
        return recording.splits.empty() ? "–" : tr("blocks");
    case Events:
        return QString::number(progress.events);
    default:
        // Only none shows as 0%, and only all as 100%.
        const double percent = 100 * progress.checkedFraction;
        return tr("%1%").arg(percent < 1 ? std::ceil(percent) : std::floor(percent));
    }
}

QVariant RecordingModel::data(const QModelIndex& index, int role) const
{
    const Recording& recording = m_document.recordings().at(index.row());
    if (role == Qt::DisplayRole)
        return textOf(recording, index.column());
    if (role == Qt::TextAlignmentRole && index.column() != Name && index.column() != SplitColumn)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role == Qt::ToolTipRole && index.column() == Name)
        return asPlainToolTip(recording.path);
    return {};
}

QVariant RecordingModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::DisplayRole)
        return QStringList{tr("Name"), tr("Length"), tr("Split"), tr("Events"), tr("Checked")}.value(section);
    if (role == Qt::ToolTipRole && section == SplitColumn)
        return tr("Models learn from train, are tuned on validation, and are scored on test.\n"
                  "Training gives each newly labelled recording a split, which then stays.");
    return {};
}

} // namespace earmark
