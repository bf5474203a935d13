#include "recordings/recording_model.h"

#include "base/time_left.h"
#include "jobs/messages.h"
#include "project/split_title.h"
#include "recordings/audio_watcher.h"

#include <cmath>

namespace earmark {

RecordingModel::RecordingModel(const Document& document, const AudioWatcher& audio, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_audio(audio)
{
    connect(&document, &Document::recordingsChanged, this, [this] {
        beginResetModel();
        endResetModel();
    });
    const auto repaint = [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    };
    connect(&document, &Document::labelsChanged, this, repaint);
    connect(&audio, &AudioWatcher::missingChanged, this, repaint);
}

int RecordingModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_document.recordings().size());
}

int RecordingModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RecordingModel::valueOf(const Recording& recording, int column) const
{
    switch (column) {
    case Name:
        return m_audio.missing().contains(recording.id) ? tr("%1 (missing)").arg(recording.name) : recording.name;
    case Length:
        return recording.duration();
    case SplitColumn:
        if (const auto split = recording.wholeSplit())
            return splitTitle(*split);
        return recording.splits.empty() ? "–" : tr("blocks");
    case Group:
        return recording.group;
    case Events:
        return qint64{m_document.progressOf(recording.id).events};
    default:
        return 100 * m_document.progressOf(recording.id).checkedFraction;
    }
}

QVariant RecordingModel::data(const QModelIndex& index, int role) const
{
    // Views may ask between a change of the document and the reset that follows it.
    if (index.row() >= rowCount())
        return {};
    const Recording& recording = m_document.recordings()[index.row()];
    const int column = index.column();
    if (role == Qt::DisplayRole && column == Length)
        return clockText(recording.duration());
    if (role == Qt::DisplayRole && column == Checked) {
        // Only none shows as 0%, and only all as 100%.
        const double percent = valueOf(recording, column).toDouble();
        return tr("%1%").arg(percent < 1 ? std::ceil(percent) : std::floor(percent));
    }
    if (role == Qt::DisplayRole || role == sortRole)
        return valueOf(recording, column);
    if (role == Qt::TextAlignmentRole && (column == Length || column >= Events))
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role == Qt::ForegroundRole && m_audio.missing().contains(recording.id))
        return QColor(0xd5, 0x5e, 0x00);
    if (role == Qt::ToolTipRole && column == Name)
        return asPlainToolTip(recording.path);
    return {};
}

QVariant RecordingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Name"), tr("Length"), tr("Split"), tr("Group"), tr("Events"), tr("Checked")}.value(
            section);
    if (role == Qt::ToolTipRole && section == SplitColumn)
        return tr("Models learn from train, are tuned on validation, and are scored on test.\n"
                  "Training gives each newly labelled recording a split, which then stays.");
    return {};
}

} // namespace earmark
