#pragma once

#include "document/document.h"

#include <QWidget>

class QSortFilterProxyModel;

namespace earmark {

class AudioWatcher;
class Table;

/// The project's recordings with their progress, split and group. Its current row is the document's current recording.
class RecordingList : public QWidget {
    Q_OBJECT

public:
    RecordingList(Document& document, const AudioWatcher& audio, QWidget* parent = nullptr);

    /// For a menu. Those that change something act on the selected rows.
    QList<QAction*> recordingActions() const { return m_actions; }

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActions();
    void followDocument();
    void step(int rows);
    const Recording& recordingAt(const QModelIndex& index) const;
    std::set<Id> selectedIds() const;
    void regroup(std::optional<Split> split, const std::optional<QString>& group);
    void askForGroup();
    void removeSelected();

    Document& m_document;
    QSortFilterProxyModel* m_rows;
    Table* m_table;
    QList<QAction*> m_actions;
};

} // namespace earmark
