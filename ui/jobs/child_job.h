#pragma once

#include <QProcess>

namespace earmark {

/// Runs one earmark command at a time in a child process, so that LibTorch stays out of the window's process and
/// cannot take a person's work down with it.
class ChildJob : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~ChildJob() override { cancel(); }

    /// Cancels the command that is still running, if any.
    void start(const QStringList& arguments);

    /// No signal follows.
    void cancel();

    bool isRunning() const { return m_process != nullptr; }

signals:
    void progressed(const QString& stage, double fractionDone);
    void noted(const QString& text);
    void stepped(int step, int steps, double loss);
    void validated(int step, double loss, double f1);

    /// There are no errors exactly if the command succeeded.
    void finished(const QStringList& errors, const QByteArray& output);

private:
    void readReports();
    void finish(bool hasSucceeded);
    QProcess* release();

    QProcess* m_process = nullptr;
    QStringList m_errors;
    QString m_lastOtherLine;
};

} // namespace earmark
