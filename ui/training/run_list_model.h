#pragma once

#include "runs/model_list.h"
#include "training/run_queue.h"

#include <QAbstractTableModel>
#include <QThreadPool>

namespace earmark {

/// The project's runs and models, which it reads on another thread.
class RunListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Active, Name, Network, RecipeColumn, State, Date, SegmentF1, TaggingF1, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;

    RunListModel(const Document& document, const RunQueue& queue, QObject* parent);

    /// A reset follows if any file has changed.
    void refresh();

    const std::vector<RunEntry>& entries() const { return m_entries; }
    bool isActive(const RunEntry& entry) const;

    /// Otherwise it is listed only because it is or was the active model.
    bool isOwn(const RunEntry& entry) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void setEntries(std::vector<RunEntry> entries);
    void repaint();
    QVariant valueOf(const RunEntry& entry, int column) const;
    QString stateText(const RunEntry& entry) const;

    const Document& m_document;
    const RunQueue& m_queue;
    QString m_folder;
    QStringList m_onceActive;
    std::vector<RunEntry> m_entries;
    QThreadPool m_reader;
};

} // namespace earmark
