#pragma once

#include "document/document.h"
#include "probing/frame_labels.h"

#include <QAbstractTableModel>

namespace earmark {

/// The events and places behind chosen frames, with a tick for each event that is to be relabelled.
class SourceModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Tick, Label, Found, Frames, Where, ColumnCount };

    SourceModel(const Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(document) {}

    /// Forgets the person's ticks. If it is to suggest some, it ticks the events that have most of their frames chosen.
    void startOver(bool suggestsTicks);

    /// The person's tick stays with an event for as long as its class does.
    void setSources(std::vector<FrameSource> sources, const QStringList& classNames);
    const std::vector<FrameSource>& sources() const { return m_sources; }

    void setTarget(Id classId);
    void toggle(int row);

    /// The ticked events that have another class than the target.
    std::vector<Event> changingEvents() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    bool canChange(const FrameSource& source) const;
    bool willChange(const FrameSource& source) const;
    QString textOf(const FrameSource& source, int column) const;

    const Document& m_document;
    std::vector<FrameSource> m_sources;
    QStringList m_classNames;
    Id m_target = 0;
    bool m_suggestsTicks = false;
    std::map<std::pair<Id, Id>, bool> m_ticks; ///< By event and its class
};

} // namespace earmark
