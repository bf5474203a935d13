#pragma once

#include "review/passage_queue.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace earmark {

class JobProgress;
class PlaceTable;

/// The current passage and those after it, with what has been done so far.
class QueuePanel : public QWidget {
    Q_OBJECT

public:
    QueuePanel(PassageQueue& queue, const Document& document, QWidget* parent = nullptr);

private:
    QWidget* makeNewClassOffer();
    QPushButton* makeQueueButton(const char* actionName) const;
    std::vector<Passage> listed() const;
    QString summary() const;
    QString emptyHint() const;
    void refresh();

    PassageQueue& m_queue;
    const Document& m_document;
    QLabel* m_summary;
    QLabel* m_newClass;
    JobProgress* m_progress;
    PlaceTable* m_table;
};

} // namespace earmark
