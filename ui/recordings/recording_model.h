#pragma once

#include "document/document.h"

#include <QAbstractTableModel>

namespace earmark {

class AudioWatcher;

/// A row for each of the document's recordings, in its order.
class RecordingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Length, SplitColumn, Group, Events, Checked, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;

    RecordingModel(const Document& document, const AudioWatcher& audio, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant valueOf(const Recording& recording, int column) const;

    const Document& m_document;
    const AudioWatcher& m_audio;
};

} // namespace earmark
