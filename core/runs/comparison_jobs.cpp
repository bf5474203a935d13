#include "runs/comparison_jobs.h"

#include "workflows/program_files.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QProcess>
#include <QSet>
#include <QThread>

#include <csignal>
#include <list>
#include <utility>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif
#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace earmark {
namespace {

constexpr int pollMilliseconds = 100;

class RunningJob {
public:
    RunningJob(const ComparisonJob& job, int atOnce) : m_title(job.title)
    {
        auto environment = QProcessEnvironment::systemEnvironment();
        if (atOnce > 1 && !environment.contains("OMP_NUM_THREADS"))
            environment.insert("OMP_NUM_THREADS", QString::number(std::max(1, QThread::idealThreadCount() / atOnce)));
        m_process.setProcessEnvironment(environment);
        m_process.setReadChannel(QProcess::StandardError);
#ifdef Q_OS_UNIX
        m_process.setChildProcessModifier([] {
            // In a group of its own it hears of Ctrl+C only once, from this process.
            setpgid(0, 0);
#ifdef Q_OS_LINUX
            prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        });
#endif
        m_process.start(programFile("earmark"), job.arguments + QStringList{"--progress", "json"});
    }

    double fraction() const { return m_fraction; }

    void stop()
    {
        if (!std::exchange(m_isStopping, true))
            m_process.terminate();
    }

    /// Passes on what the job has said, each note only once for all jobs. Returns whether the job has ended.
    bool poll(int milliseconds, QSet<QString>& notes, Reporter& reporter)
    {
        m_process.waitForReadyRead(milliseconds);
        while (m_process.canReadLine())
            take(m_process.readLine(), notes, reporter);
        if (m_process.state() != QProcess::NotRunning)
            return false;
        if (m_process.error() == QProcess::FailedToStart)
            reporter.failure(m_process.program() + ": " + m_process.errorString());
        else if ((m_process.exitStatus() == QProcess::CrashExit || m_process.exitCode() != 0) && !m_hasFailed &&
                 !m_isStopping)
            reporter.failure(QObject::tr("%1: ended unexpectedly, perhaps for lack of memory. %2")
                                 .arg(m_title, m_lastOtherLine)
                                 .trimmed());
        return true;
    }

private:
    void take(const QByteArray& line, QSet<QString>& notes, Reporter& reporter)
    {
        const QJsonDocument report = QJsonDocument::fromJson(line);
        const QString text = report["text"].toString();
        if (report["event"] == "progress") {
            m_fraction = report["fraction"].toDouble();
        } else if (report["event"] == "error") {
            m_hasFailed = true;
            reporter.failure(m_title + ": " + text);
        } else if (report["event"] == "note" && !notes.contains(text)) {
            notes.insert(text);
            reporter.note(m_title + ": " + text);
        } else if (report.isNull()) {
            m_lastOtherLine = QString::fromUtf8(line);
        }
    }

    QString m_title;
    QProcess m_process;
    QString m_lastOtherLine;
    double m_fraction = 0;
    bool m_hasFailed = false;
    bool m_isStopping = false;
};

} // namespace

void runComparisonJobs(const std::vector<ComparisonJob>& jobs, int atOnce, Reporter& reporter)
{
    atOnce = std::min(atOnce, static_cast<int>(jobs.size()));
    const QString stage = QObject::tr("Training the runs (%1 in all)").arg(jobs.size());
    std::list<RunningJob> running;
    QSet<QString> notes;
    std::size_t started = 0;
    while (!running.empty() || (started < jobs.size() && !reporter.wantsStop())) {
        while (std::ssize(running) < atOnce && started < jobs.size() && !reporter.wantsStop())
            running.emplace_back(jobs[started++], atOnce);
        running.remove_if([&](RunningJob& job) { return job.poll(1 + pollMilliseconds / atOnce, notes, reporter); });

        auto done = static_cast<double>(started - running.size());
        for (RunningJob& job : running) {
            done += job.fraction();
            if (reporter.wantsStop())
                job.stop();
        }
        reporter.progress(stage, done / static_cast<double>(jobs.size()));
    }
}

} // namespace earmark
