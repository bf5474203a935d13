#pragma once

#include "grid/thumbnails.h"

#include <QListWidget>

namespace earmark {

/// Candidates as thumbnails, which a person ticks or crosses out. It changes no label.
class CandidateGrid : public QListWidget {
    Q_OBJECT

public:
    explicit CandidateGrid(const Document& document, QWidget* parent = nullptr);

    /// The answers to those that stay are kept, and so is the place in the list.
    void setCandidates(std::vector<Candidate> candidates, Id classId);
    const std::vector<Candidate>& candidates() const { return m_candidates; }

    /// Null if there is none.
    const Candidate* current() const;

    void setLook(const DisplayOptions& display, std::optional<FrequencyBand> band);
    void setEmptyHint(const QString& hint);
    const QString& emptyHint() const { return m_emptyHint; }
    const Thumbnails& thumbnails() const { return m_thumbnails; }

    const Answers& answers() const { return m_answers; }
    void clearAnswers();

    /// Then goes to the next.
    void answerCurrent(std::optional<bool> answer);

    /// Ticks the open ones without an answer, but only those that a person can see whole.
    void tickAllInView();

    /// Letters are answers.
    void keyboardSearch(const QString& /*search*/) override {}

signals:
    void answersChanged();
    void playWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    class Delegate;

    std::optional<bool> answerOf(int row) const;
    void setAnswer(int row, std::optional<bool> answer);
    bool isRuledOut(const Candidate& candidate) const;
    QString titleOf(const Candidate& candidate) const;

    const Document& m_document;
    Thumbnails m_thumbnails;
    ThumbnailStyle m_style;
    std::vector<Candidate> m_candidates;
    Id m_classId = 0;
    Answers m_answers;
    QString m_emptyHint;
};

} // namespace earmark
