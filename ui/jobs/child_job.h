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

    /// A background job gives way to everything else on the machine.
    enum class Priority { Normal, Background };

    /// Cancels the command that is still running, if any.
    void start(const QStringList& arguments, Priority priority = Priority::Normal);

    /// No signal follows.
    void cancel();

    /// Asks the command to save its work and end, which is no error.
    void stop();

    bool isRunning() const { return m_process != nullptr; }
    bool isStopping() const { return isRunning() && m_isStopping; }

signals:
    void progressed(const QString& stage, double fractionDone);
    void noted(const QString& text);
    void stageBegan(int index, int count, const QString& title);
    void stepped(int step, int steps, double loss);
    void validated(int step, double loss, double f1);

    /// There are no errors exactly if the command succeeded, or obeyed stop().
    void finished(const QStringList& errors, const QByteArray& output);

private:
    void readReports();
    void followExit(int code, QProcess::ExitStatus status);
    void finish(bool hasSucceeded);
    QProcess* release();

    QProcess* m_process = nullptr;
    bool m_isStopping = false;
    QStringList m_errors;
    QString m_lastOtherLine;
};

} // namespace earmark
