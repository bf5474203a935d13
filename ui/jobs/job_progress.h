#pragma once

#include <QWidget>

namespace earmark {

class ProgressLine;

/// A progress line beside a Cancel button. It starts hidden.
class JobProgress : public QWidget {
    Q_OBJECT

public:
    explicit JobProgress(const QString& name, QWidget* parent = nullptr);

    void setProgress(const QString& stage, double fractionDone);

signals:
    void cancelled();

private:
    ProgressLine* m_line;
};

} // namespace earmark
