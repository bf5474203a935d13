#pragma once

#include "document/document.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace earmark {

class PredictionLoader;
class TrainingDialog;

/// Says where in the loop of labelling, training and reviewing the project is, and offers the next step.
class GuideBar : public QFrame {
    Q_OBJECT

public:
    GuideBar(Document& document, const PredictionLoader& predictions, const TrainingDialog& training, QAction* train,
             QAction* locateAudio, QWidget* parent = nullptr);

    /// Follows the advice while there are proposals to review.
    void setReviewHint(const QString& hint) { m_reviewHint = hint; }

private:
    QString advice() const;
    Id nextUncheckedRecording() const;
    void refresh();

    Document& m_document;
    const PredictionLoader& m_predictions;
    const TrainingDialog& m_training;
    QString m_reviewHint;
    QLabel* m_advice;
    QPushButton* m_next;
    QPushButton* m_train;
};

} // namespace earmark
