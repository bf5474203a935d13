#pragma once

#include <QString>

namespace earmark {

/// Hears how a long job goes, on the thread that started the job.
class Reporter {
public:
    virtual ~Reporter() = default;

    /// May throw Cancelled to stop the job.
    virtual void progress(const QString& /*stage*/, double /*fractionDone*/) {}

    /// Something that a person should know about the result.
    virtual void note(const QString& /*text*/) {}

    /// One file of a batch could not be used. The batch goes on.
    virtual void failure(const QString& /*message*/) {}

    /// Training asks before each step. Unlike cancelling, stopping keeps what has been learned.
    virtual bool wantsStop() const { return false; }

    /// Steps count from 1 in each stage, and stages from 0.
    virtual void trainingStage(int /*index*/, int /*count*/, const QString& /*title*/) {}
    virtual void trainingStep(int /*step*/, int /*steps*/, double /*loss*/) {}
    virtual void validation(int /*step*/, double /*loss*/, double /*f1*/) {}
};

} // namespace earmark
