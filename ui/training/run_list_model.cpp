#include "training/run_list_model.h"

#include "jobs/messages.h"

namespace earmark {

RunListModel::RunListModel(const Document& document, const RunQueue& queue, QObject* parent)
    : QAbstractTableModel(parent),
      m_document(document),
      m_queue(queue),
      m_folder(modelFolder(document.project().path()))
{
    // One at a time, so that listings arrive in order.
    m_reader.setMaxThreadCount(1);
    connect(&queue, &RunQueue::changed, this, &RunListModel::repaint);
    connect(&document, &Document::projectChangedOutside, this, &RunListModel::repaint);
}

void RunListModel::refresh()
{
    if (const QString active = m_document.activeModelPath(); !active.isEmpty() && !m_onceActive.contains(active))
        m_onceActive.append(active);
    m_reader.clear();
    m_reader.start([this, others = m_onceActive, active = m_document.activeModelPath(), known = m_entries]() mutable {
        others.removeIf([&](const QString& path) { return path != active && !QFileInfo::exists(path); });
        QMetaObject::invokeMethod(this, [this, entries = listRuns(m_folder, others, known)] { setEntries(entries); });
    });
}

void RunListModel::setEntries(std::vector<RunEntry> entries)
{
    const auto isSame = [](const RunEntry& a, const RunEntry& b) {
        return a.modelPath == b.modelPath && a.stamp == b.stamp;
    };
    if (std::ranges::equal(entries, m_entries, isSame))
        return;
    beginResetModel();
    m_entries = std::move(entries);
    endResetModel();
}

void RunListModel::repaint()
{
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

bool RunListModel::isActive(const RunEntry& entry) const
{
    // The names settle most rows without a look at the disk.
    const QString active = m_document.activeModelPath();
    return QFileInfo(active).fileName() == QFileInfo(entry.modelPath).fileName() &&
           normalisedPath(active) == normalisedPath(entry.modelPath);
}

bool RunListModel::isOwn(const RunEntry& entry) const
{
    return QFileInfo(entry.modelPath).path() == m_folder;
}

int RunListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int RunListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString RunListModel::stateText(const RunEntry& entry) const
{
    if (entry.modelPath == m_queue.current())
        return m_queue.job().isStopping() ? tr("Stopping") : tr("Running");
    if (const auto place = m_queue.waiting().indexOf(entry.modelPath); place >= 0)
        return tr("Queued (%1)").arg(place + 1);
    if (entry.status == RunStatus::Absent)
        return tr("Missing");
    if (!entry.problem.isEmpty())
        return tr("Damaged");
    if (!m_queue.reportOf(entry.modelPath).failure.isEmpty() && !entry.training["is_finished"].toBool())
        return tr("Failed");
    switch (entry.status) {
    case RunStatus::Queued:
        return tr("Not started");
    case RunStatus::Running:
        return tr("Running elsewhere");
    case RunStatus::Unfinished:
        return tr("Stopped");
    default:
        // A run that diverged leaves its best model, but no checkpoint.
        return entry.training["is_finished"].toBool(true) ? tr("Finished") : tr("Ended early");
    }
}

QVariant RunListModel::valueOf(const RunEntry& entry, int column) const
{
    const auto percent = [&](const char* key) {
        return entry.training[key].isDouble() ? QVariant(100 * entry.training[key].toDouble()) : QVariant();
    };
    const RunSettings settings = entry.settings.value_or(RunSettings());
    switch (column) {
    case Active:
        return isActive(entry) ? "✓" : "";
    case Name:
        return isOwn(entry) ? entry.name : entry.modelPath;
    case Network:
        return settings.width == 1 ? entry.network : tr("%1 × %L2").arg(entry.network).arg(settings.width);
    case RecipeColumn: {
        const QString asked = entry.settings ? recipeName(settings.recipe) : QString();
        const QString recipe = entry.training["recipe"].toString(asked);
        return settings.pretrain || !settings.init.isEmpty() ? tr("%1, transfer").arg(recipe) : recipe;
    }
    case State:
        return stateText(entry);
    case Date:
        return entry.date;
    case SegmentF1:
        return percent("validation_f1");
    default:
        return percent("validation_tagging_f1");
    }
}

QVariant RunListModel::data(const QModelIndex& index, int role) const
{
    const RunEntry& entry = m_entries.at(index.row());
    const int column = index.column();
    if (role == Qt::DisplayRole && column >= SegmentF1) {
        const QVariant score = valueOf(entry, column);
        return score.isNull() ? "–" : QLocale().toString(score.toDouble(), 'f', 1);
    }
    if (role == sortRole && column >= SegmentF1 && valueOf(entry, column).isNull())
        return -1.0;
    if (role == Qt::DisplayRole || role == sortRole)
        return valueOf(entry, column);
    if (role == Qt::TextAlignmentRole && (column == Active || column >= SegmentF1))
        return ((column == Active ? Qt::AlignHCenter : Qt::AlignRight) | Qt::AlignVCenter).toInt();
    if (role == Qt::ToolTipRole)
        return asPlainToolTip(entry.problem.isEmpty() ? entry.modelPath : entry.problem);
    return {};
}

QVariant RunListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Active"), tr("Name"), tr("Network"),    tr("Recipe"),
                           tr("State"),  tr("Date"), tr("Segment F1"), tr("Tagging F1")}
            .value(section);
    if (role == Qt::ToolTipRole && section == Active)
        return tr("The model whose predictions the window shows.");
    if (role == Qt::ToolTipRole && section == SegmentF1)
        return tr("In percent, over 50 ms segments, on validation as it was labelled at the time.");
    if (role == Qt::ToolTipRole && section == TaggingF1)
        return tr("In percent, over whole clips, on validation as it was labelled at the time.");
    return {};
}

} // namespace earmark
