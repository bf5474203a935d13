#pragma once

#include "document/document.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace earmark {

class PassageQueue;
class PredictionLoader;
class QuickUpdate;
class TrainingDialog;

/// Says where in the loop of labelling, training and reviewing the project is, and offers the next step.
class GuideBar : public QFrame {
    Q_OBJECT

public:
    /// The parent is the window, whose actions the bar offers, and names by their keys.
    GuideBar(Document& document, const PredictionLoader& predictions, const TrainingDialog& training,
             const PassageQueue& queue, const QuickUpdate& update, QWidget* parent);

    /// Follows the advice while there are proposals to review.
    void setReviewHint(const QString& hint) { m_reviewHint = hint; }

    QAction* nextUncheckedAction() const { return m_nextUnchecked; }

protected:
    bool event(QEvent* event) override;

private:
    QString advice() const;
    QString passageAdvice() const;
    QString recordingAdvice() const;
    QString key(const char* actionName) const;
    Id nextUncheckedRecording() const;
    void refresh();

    Document& m_document;
    const PredictionLoader& m_predictions;
    const TrainingDialog& m_training;
    const PassageQueue& m_queue;
    const QuickUpdate& m_update;
    QString m_reviewHint;
    QAction* m_nextUnchecked;
    QLabel* m_advice;
    QPushButton* m_review;
    QPushButton* m_finish;
    QPushButton* m_quickUpdate;
    QPushButton* m_train;
};

} // namespace earmark
