#pragma once

#include "base/reporter.h"

namespace earmark {

/// Tells the progress of one of several equal parts as that of the whole job.
class PartReporter : public Reporter {
public:
    PartReporter(Reporter& whole, QString stage, int part, int parts)
        : m_whole(whole), m_stage(std::move(stage)), m_part(part), m_parts(parts)
    {
    }

    void progress(const QString& /*stage*/, double fractionDone) override
    {
        m_whole.progress(m_stage, (m_part + fractionDone) / m_parts);
    }

    void note(const QString& text) override { m_whole.note(text); }
    void failure(const QString& message) override { m_whole.failure(message); }
    bool wantsStop() const override { return m_whole.wantsStop(); }

private:
    Reporter& m_whole;
    QString m_stage;
    int m_part;
    int m_parts;
};

} // namespace earmark
