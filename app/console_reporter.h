#pragma once

#include "base/reporter.h"

#include <QElapsedTimer>
#include <QJsonObject>

namespace earmark {

/// Reports on standard error: a bar on a terminal, an occasional line in a log, or JSON lines for another program.
class ConsoleReporter : public Reporter {
public:
    enum class Style { Auto, Json, None };

    /// From now on the first Ctrl+C or SIGTERM only makes wantsStop() true. A later one ends the process.
    static void stopOnSignals();

    void setStyle(Style style) { m_style = style; }
    bool hasFailures() const { return m_hasFailures; }

    void progress(const QString& stage, double fractionDone) override;
    void note(const QString& text) override;
    void failure(const QString& message) override;
    bool wantsStop() const override;
    void trainingStage(int index, int count, const QString& title) override;
    void trainingStep(int step, int steps, double loss) override;
    void validation(int step, double loss, double f1) override;

private:
    void writeLine(const QString& line);
    void writeJson(const QJsonObject& object);
    void eraseBar();

    Style m_style = Style::Auto;
    bool m_hasFailures = false;
    bool m_isBarShown = false;
    QString m_stage;
    QElapsedTimer m_stageClock;
    qint64 m_lastShownAt = 0;
};

} // namespace earmark
