#pragma once

#include "base/reporter.h"
#include "project/project.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace earmark {

/// Keeps what a dialog shows about a project up to date, by working it out on another thread after each change.
class LivePreview : public QObject {
    Q_OBJECT

public:
    /// Runs on the other thread, and returns what shows its result on this one.
    using Work = std::function<std::function<void()>(const Project&, Reporter&)>;

    explicit LivePreview(QString projectPath);
    ~LivePreview() override;

    /// Earlier work is cancelled, and its result never shown.
    void restart(Work work);
    void cancel();

signals:
    void failed(const QString& message);

private:
    QString m_projectPath;
    std::atomic<int> m_latest = 0;
    QThreadPool m_pool;
};

} // namespace earmark
