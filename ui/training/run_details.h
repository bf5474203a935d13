#pragma once

#include "runs/model_list.h"
#include "training/run_queue.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;

namespace earmark {

class CurvePlot;

/// One run's curves, live or from its model, beside its messages and settings.
class RunDetails : public QWidget {
    Q_OBJECT

public:
    explicit RunDetails(const RunQueue& queue, QWidget* parent = nullptr);

    /// Null for none.
    void showRun(const RunEntry* entry);

private:
    void showCurves(const RunEntry& entry);
    QString describe(const RunEntry& entry) const;

    const RunQueue& m_queue;
    QString m_livePath;
    QString m_storedStamp;
    CurvePlot* m_live;
    CurvePlot* m_stored;
    QLabel* m_hint;
    QStackedWidget* m_pages;
    QPlainTextEdit* m_text;
};

} // namespace earmark
