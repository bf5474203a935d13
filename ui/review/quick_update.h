#pragma once

#include "review/indexed_task.h"

#include <QAction>
#include <QElapsedTimer>

namespace earmark {

/// Teaches the active model the corrections since its training, and takes that back.
class QuickUpdate : public QObject {
    Q_OBJECT

public:
    QuickUpdate(Indexer& indexer, QObject* parent);

    QAction* updateAction() const { return m_update; }
    QAction* revertAction() const { return m_revert; }
    bool isRunning() const { return m_job.isRunning(); }
    void cancel();

signals:
    void stateChanged();
    void progressed(const QString& stage, double fractionDone);
    void message(const QString& text);
    void trainingWanted();

private:
    void update();
    void start(const QStringList& options);
    void finish(const QStringList& errors);
    void prepare();
    void showState();

    Document& m_document;
    const PredictionLoader& m_predictions;
    QAction* m_update;
    QAction* m_revert;
    IndexedTask m_preparation;
    ChildJob m_job;
    bool m_isReverting = false;
    QStringList m_notes;
    QElapsedTimer m_clock;
};

} // namespace earmark
