#include "jobs/child_job.h"

#include "workflows/program_files.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace earmark {
namespace {

constexpr int stoppedExitCode = 130;

} // namespace

void ChildJob::start(const QStringList& arguments, [[maybe_unused]] Priority priority)
{
    cancel();
    m_isStopping = false;
    m_errors.clear();
    m_lastOtherLine.clear();
    m_process = new QProcess(this);
    m_process->setReadChannel(QProcess::StandardError);

    // OpenMP's threads would otherwise spin for milliseconds whenever the window takes a core from one of them.
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GOMP_SPINCOUNT", environment.value("GOMP_SPINCOUNT", "3000"));
    m_process->setProcessEnvironment(environment);
#ifdef Q_OS_UNIX
    constexpr int backgroundNiceness = 19;
    if (priority == Priority::Background)
        m_process->setChildProcessModifier([] { setpriority(PRIO_PROCESS, 0, backgroundNiceness); });
#endif

    connect(m_process, &QProcess::readyReadStandardError, this, &ChildJob::readReports);
    connect(m_process, &QProcess::finished, this, &ChildJob::followExit);
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            m_errors.append(m_process->program() + ": " + m_process->errorString());
            finish(false);
        }
    });
    m_process->start(programFile("earmark"), arguments + QStringList{"--progress", "json"});
}

QProcess* ChildJob::release()
{
    m_process->disconnect(this);
    m_process->deleteLater();
    return std::exchange(m_process, nullptr);
}

// Commands write their results atomically, so a kill leaves nothing half done.
void ChildJob::cancel()
{
    if (!isRunning())
        return;
    QProcess* process = release();
    process->kill();
    process->waitForFinished();
}

void ChildJob::stop()
{
    m_isStopping = true;
    if (isRunning())
        m_process->terminate();
}

void ChildJob::readReports()
{
    // A receiver may cancel or restart the job.
    for (const QProcess* reading = m_process; m_process == reading && m_process->canReadLine();) {
        const QByteArray line = m_process->readLine();
        const QJsonObject report = QJsonDocument::fromJson(line).object();
        const QString event = report["event"].toString();
        if (event == "progress")
            emit progressed(report["stage"].toString(), report["fraction"].toDouble());
        else if (event == "stage")
            emit stageBegan(report["index"].toInt(), report["count"].toInt(), report["title"].toString());
        else if (event == "step")
            emit stepped(report["step"].toInt(), report["steps"].toInt(), report["loss"].toDouble());
        else if (event == "validation")
            emit validated(report["step"].toInt(), report["loss"].toDouble(), report["f1"].toDouble());
        else if (event == "note")
            emit noted(report["text"].toString());
        else if (event == "error")
            m_errors.append(report["text"].toString());
        else
            m_lastOtherLine = QString::fromUtf8(line).trimmed();
    }
}

void ChildJob::followExit(int code, QProcess::ExitStatus status)
{
    // A command that has not begun its work yet just dies of the signal, whose number is then the code.
    const bool hasStopped = code == (status == QProcess::NormalExit ? stoppedExitCode : SIGTERM);
    if (hasStopped && !m_isStopping)
        m_errors.append(tr("Another program stopped the job."));
    finish(hasStopped ? m_isStopping : code == 0 && status == QProcess::NormalExit);
}

void ChildJob::finish(bool hasSucceeded)
{
    if (!hasSucceeded && m_errors.isEmpty())
        m_errors.append(
            tr("The job ended unexpectedly, perhaps for lack of memory. %1").arg(m_lastOtherLine).trimmed());
    QProcess* process = release();
    emit finished(QStringList(m_errors), process->readAllStandardOutput());
}

} // namespace earmark
