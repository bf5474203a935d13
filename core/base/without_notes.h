#pragma once

#include "base/reporter.h"

namespace earmark {

/// For a job whose remarks are told in another way, or would mislead.
class WithoutNotes : public Reporter {
public:
    explicit WithoutNotes(Reporter& reporter) : m_reporter(reporter) {}

    void progress(const QString& stage, double fractionDone) override { m_reporter.progress(stage, fractionDone); }
    void failure(const QString& message) override { m_reporter.failure(message); }
    bool wantsStop() const override { return m_reporter.wantsStop(); }

private:
    Reporter& m_reporter;
};

} // namespace earmark
