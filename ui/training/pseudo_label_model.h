#pragma once

#include "document/document.h"
#include "model/model_file.h"

#include <QAbstractTableModel>

namespace earmark {

/// A model's pseudo-labels with the project's recordings, filtered and sorted.
class PseudoLabelModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { RecordingColumn, Time, Class, Score, ColumnCount };

    struct Row {
        PseudoLabel label;
        const Recording* recording = nullptr; ///< Null if the project does not have that audio
    };

    PseudoLabelModel(const Document& document, QObject* parent);

    /// An empty class name keeps all.
    void setLabels(const std::vector<PseudoLabel>& labels, const QString& className);
    const Row& rowAt(int row) const { return m_rows.at(row); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void findRecordings();
    void sortRows();

    const Document& m_document;
    std::vector<Recording> m_recordings; ///< A copy, which stays valid while the document changes
    std::vector<Row> m_rows;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace earmark
