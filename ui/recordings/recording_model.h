#pragma once

#include "document/document.h"

#include <QAbstractTableModel>

namespace earmark {

/// A row for each of the document's recordings, in its order.
class RecordingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    RecordingModel(const Document& document, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum Column { Name, Length, SplitColumn, Events, Checked, ColumnCount };

    QString textOf(const Recording& recording, int column) const;

    const Document& m_document;
};

} // namespace earmark
