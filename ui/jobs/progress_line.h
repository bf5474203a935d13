#pragma once

#include <QElapsedTimer>
#include <QProgressBar>

namespace earmark {

/// A progress bar that names the stage and the time left.
class ProgressLine : public QProgressBar {
public:
    explicit ProgressLine(QWidget* parent = nullptr);

    void setProgress(const QString& stage, double fractionDone);

    QString text() const override { return m_text; }

private:
    QString m_stage;
    QString m_text;
    QElapsedTimer m_stageClock;
};

} // namespace earmark
