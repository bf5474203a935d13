#include "recordings/audio_watcher.h"

#include "base/error.h"
#include "workflows/audio_links.h"

namespace earmark {
namespace {

struct BackgroundReporter : Reporter {
    explicit BackgroundReporter(const std::atomic<bool>& closing) : isClosing(closing) {}

    void progress(const QString& /*stage*/, double /*fractionDone*/) override
    {
        if (isClosing)
            throw Cancelled();
    }
    void note(const QString& text) override { notes.append(text); }

    const std::atomic<bool>& isClosing;
    QStringList notes;
};

} // namespace

AudioWatcher::AudioWatcher(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_worker.setMaxThreadCount(1);
    connect(&document, &Document::recordingsChanged, this, &AudioWatcher::check);
    check();
}

AudioWatcher::~AudioWatcher()
{
    m_isClosing = true;
    m_worker.clear();
}

void AudioWatcher::check()
{
    m_worker.clear();
    m_worker.start([this, path = m_document.project().path()] { checkOnWorker(path); });
}

void AudioWatcher::checkOnWorker(const QString& projectPath)
{
    BackgroundReporter reporter(m_isClosing);
    std::optional<std::set<Id>> missing;
    try {
        Project project = Project::open(projectPath);
        missing = reconnectAudio(project, reporter);
    } catch (const std::exception& error) {
        reporter.note(QString::fromUtf8(error.what()));
    }
    QMetaObject::invokeMethod(this, [this, missing, notes = reporter.notes] {
        if (missing)
            m_document.refresh();
        if (missing && *missing != m_missing) {
            m_missing = *missing;
            emit missingChanged();
        }
        if (!notes.isEmpty())
            emit message(notes.join(' '));
    });
}

} // namespace earmark
