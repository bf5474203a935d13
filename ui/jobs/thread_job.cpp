#include "jobs/thread_job.h"

#include "base/error.h"
#include "jobs/messages.h"
#include "jobs/progress_line.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QTimer>
#include <QVBoxLayout>

#include <future>
#include <mutex>

namespace earmark {
namespace {

using namespace std::chrono_literals;

class SharedReporter : public Reporter {
public:
    void progress(const QString& stage, double fractionDone) override
    {
        if (isCancelled)
            throw Cancelled();
        const std::scoped_lock lock(m_mutex);
        m_latest = {stage, fractionDone};
    }

    void note(const QString& text) override { notes.append(text); }
    void failure(const QString& message) override { failures.append(message); }

    std::pair<QString, double> latest()
    {
        const std::scoped_lock lock(m_mutex);
        return m_latest;
    }

    std::atomic<bool> isCancelled = false;

    // To be read once the work has ended.
    QStringList notes;
    QStringList failures;

private:
    std::mutex m_mutex;
    std::pair<QString, double> m_latest;
};

/// Stays open after a cancel until the work has noticed it.
class WaitingDialog : public QDialog {
public:
    WaitingDialog(QWidget* parent, SharedReporter& reporter, const std::future<void>& result)
        : QDialog(parent), m_reporter(reporter)
    {
        auto* line = new ProgressLine;
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(line);
        layout->addWidget(buttons);
        setMinimumWidth(420);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this, [this, line, &result] {
            const auto [stage, fraction] = m_reporter.latest();
            line->setProgress(stage, fraction);
            if (result.wait_for(0s) == std::future_status::ready)
                accept();
        });
        timer->start(30ms);
    }

    void reject() override { m_reporter.isCancelled = true; }

private:
    SharedReporter& m_reporter;
};

} // namespace

bool runWithProgress(QWidget* parent, const QString& title, const std::function<void(Reporter&)>& work)
{
    SharedReporter reporter;
    auto result = std::async(std::launch::async, [&] { work(reporter); });
    if (result.wait_for(200ms) != std::future_status::ready) {
        WaitingDialog dialog(parent, reporter, result);
        dialog.setWindowTitle(title);
        dialog.exec();
    }

    bool hasEnded = false;
    try {
        result.get();
        hasEnded = true;
    } catch (const Cancelled&) {
        return false;
    } catch (const std::exception& error) {
        reporter.failures.prepend(QString::fromUtf8(error.what()));
    }
    showMessages(parent, title, reporter.failures, reporter.notes);
    return hasEnded;
}

} // namespace earmark
