#pragma once

#include "document/document.h"

#include <QAbstractTableModel>

namespace earmark {

/// A row for each class, with its events and its tag in the current recording.
class ClassModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Events, TagColumn, ColumnCount };

    ClassModel(Document& document, QObject* parent);

    /// From none to present to absent, and round again. A class with events here is never absent.
    void cycleTag(Id classId);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void countEvents();
    std::optional<bool> tagOf(Id classId) const;

    Document& m_document;
    QHash<Id, int> m_eventCounts;
};

} // namespace earmark
