#pragma once

#include "document/document.h"

#include <QAbstractTableModel>

namespace earmark {

/// The current recording's events, filtered and sorted. A proxy model would take seconds on a hundred thousand.
class EventModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Start, End, Class, Note, Length, Low, High, Channel, Author, OriginColumn, ColumnCount };

    EventModel(Document& document, QObject* parent);

    /// Keeps the events whose class, note, author or origin holds each of the words.
    void setFilter(const QString& words);

    /// An inactive model is empty, and costs nothing.
    void setActive(bool isActive);

    const Event& eventAt(int row) const { return m_events.at(row); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void rebuild();
    bool passesFilter(const Event& event) const;
    QString textOf(const Event& event, int column) const;
    std::optional<double> numberOf(const Event& event, int column) const;

    Document& m_document;
    std::vector<Event> m_events;
    int m_sampleRate = 1;
    QStringList m_words;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    bool m_isActive = false;
};

} // namespace earmark
