#pragma once

#include "document/document.h"

#include <QThreadPool>

#include <atomic>

namespace earmark {

/// Runs reconnectAudio() in the background whenever the list of recordings changes.
class AudioWatcher : public QObject {
    Q_OBJECT

public:
    explicit AudioWatcher(Document& document, QObject* parent = nullptr);
    ~AudioWatcher() override;

    const std::set<Id>& missing() const { return m_missing; }
    void check();

signals:
    void missingChanged();
    void message(const QString& text);

private:
    void checkOnWorker(const QString& projectPath);

    Document& m_document;
    std::set<Id> m_missing;
    std::atomic<bool> m_isClosing = false;
    QThreadPool m_worker;
};

} // namespace earmark
