#include "training/pseudo_label_model.h"

#include "base/time_left.h"
#include "jobs/messages.h"

namespace earmark {

PseudoLabelModel::PseudoLabelModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document)
{
    connect(&document, &Document::recordingsChanged, this, [this] {
        if (m_rows.empty() || m_recordings == m_document.recordings())
            return;
        beginResetModel();
        findRecordings();
        endResetModel();
    });
}

void PseudoLabelModel::setLabels(const std::vector<PseudoLabel>& labels, const QString& className)
{
    beginResetModel();
    m_rows.clear();
    for (const PseudoLabel& label : labels) {
        if (className.isEmpty() || label.className == className)
            m_rows.push_back({label});
    }
    findRecordings();
    endResetModel();
}

void PseudoLabelModel::findRecordings()
{
    m_recordings = m_document.recordings();
    QHash<QByteArray, const Recording*> byFingerprint;
    for (const Recording& recording : m_recordings)
        byFingerprint[recording.fingerprint] = &recording;
    for (Row& row : m_rows)
        row.recording = byFingerprint.value(row.label.fingerprint);
    sortRows();
}

void PseudoLabelModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    beginResetModel();
    sortRows();
    endResetModel();
}

void PseudoLabelModel::sortRows()
{
    const auto sortBy = [this](auto key) {
        if (m_sortColumn >= 0 && m_sortOrder == Qt::DescendingOrder)
            std::ranges::stable_sort(m_rows, std::greater(), key);
        else
            std::ranges::stable_sort(m_rows, std::less(), key);
    };
    if (m_sortColumn == Score)
        sortBy([](const Row& row) { return row.label.score; });
    else if (m_sortColumn == Class)
        sortBy([](const Row& row) { return QStringView(row.label.className); });
    else
        sortBy([this](const Row& row) {
            const bool isByName = m_sortColumn != Time && row.recording != nullptr;
            return std::pair(isByName ? QStringView(row.recording->name) : QStringView(), row.label.span.start);
        });
}

int PseudoLabelModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int PseudoLabelModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PseudoLabelModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::ToolTipRole)
        return asPlainToolTip(data(index, Qt::DisplayRole).toString());
    if (role != Qt::DisplayRole)
        return {};
    const auto& [label, recording] = rowAt(index.row());
    switch (index.column()) {
    case RecordingColumn:
        return recording != nullptr ? recording->name : tr("(not in this project)");
    case Time:
        if (recording == nullptr)
            return "–";
        return clockText(recording->seconds(label.span.start)) + "–" + clockText(recording->seconds(label.span.end));
    case Class:
        return label.className;
    default:
        return QLocale().toString(label.score, 'f', 2);
    }
}

QVariant PseudoLabelModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Recording"), tr("Time"), tr("Guess"), tr("Score")}.value(section);
}

} // namespace earmark
