#include "exchange/live_preview.h"

#include "base/error.h"

namespace earmark {
namespace {

class StopWhenStale : public Reporter {
public:
    StopWhenStale(const std::atomic<int>& latest, int number) : m_latest(latest), m_number(number) {}

    void progress(const QString& /*stage*/, double /*fractionDone*/) override
    {
        if (m_latest != m_number)
            throw Cancelled();
    }

private:
    const std::atomic<int>& m_latest;
    int m_number;
};

} // namespace

LivePreview::LivePreview(QString projectPath) : m_projectPath(std::move(projectPath))
{
    m_pool.setMaxThreadCount(1);
}

LivePreview::~LivePreview()
{
    cancel();
    m_pool.waitForDone();
}

void LivePreview::cancel()
{
    ++m_latest;
    m_pool.clear();
}

void LivePreview::restart(Work work)
{
    cancel();
    m_pool.start([this, number = m_latest.load(), work = std::move(work)] {
        std::function<void()> show;
        try {
            StopWhenStale reporter(m_latest, number);
            show = work(Project::open(m_projectPath), reporter);
        } catch (const std::exception& error) {
            show = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
        }
        QMetaObject::invokeMethod(this, [this, number, show] {
            if (m_latest == number)
                show();
        });
    });
}

} // namespace earmark
