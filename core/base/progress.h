#pragma once

#include <QString>

#include <functional>

namespace earmark {

/// Hears how far a long job is, on the thread that started the job. It may throw Cancelled to stop the job.
using Progress = std::function<void(const QString& stage, double fractionDone)>;

inline void ignoreProgress(const QString& /*stage*/, double /*fractionDone*/) {}

} // namespace earmark
