#pragma once

#include "base/reporter.h"
#include "batch/batch_results.h"
#include "plots/report_section.h"

#include <QDateTime>

namespace earmark {

/// For each file that was read, the clock's time at its start, shifted by the offset. Not valid where it is unknown.
std::vector<QDateTime> startTimes(const BatchResults& results, double offsetHours, Reporter& reporter);

/// Each class's events by the hour of the day, by day, and by both. Time without a recording is not counted as quiet.
std::vector<ReportSection> activitySections(const BatchResults& results, const std::vector<QDateTime>& starts);

/// Writes those as a report, and each event's clock time as clock-times.csv. Returns the path of the page.
QString writeActivity(const BatchResults& results, const QString& folder, double offsetHours, Reporter& reporter);

} // namespace earmark
