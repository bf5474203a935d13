#pragma once

#include "base/reporter.h"

#include <QObject>

#include <functional>
#include <memory>

namespace earmark {

/// Runs one piece of work at a time on another thread, without a dialog. The work must own all that it uses.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    /// Has a function run on the task's own thread, unless the work has been cancelled by then.
    using Post = std::function<void(std::function<void()>)>;

    using QObject::QObject;
    ~BackgroundTask() override { cancel(); }

    /// Cancels the work that is still running, if any. Its reporter's progress() then throws Cancelled.
    void start(std::function<void(Reporter&, const Post&)> work);

    /// Returns at once, and no signal follows.
    void cancel();

    bool isRunning() const { return m_run != nullptr; }

signals:
    void progressed(const QString& stage, double fractionDone);
    void noted(const QString& text);

    /// The error is empty if the work ran to its end.
    void finished(const QString& error);

private:
    class Run;

    std::shared_ptr<Run> m_run;
};

} // namespace earmark
