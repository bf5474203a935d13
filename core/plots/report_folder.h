#pragma once

#include "plots/report.h"

#include <QJsonObject>

namespace earmark {

constexpr const char* reportPageName = "report.html";
constexpr qint64 largestReportFile = 1 << 30;

/// Letters, digits and little else, so that it cannot lead out of the folder.
bool isReportFileName(const QString& name);

// A file is a report's own if the folder's report.json lists it with the checksum that it still has. These touch no
// other file. They throw an Error, and then have changed nothing.

/// Fails early where the folder could not take a report.
void requireReportFolder(const QString& folder);

/// Removes the files of the earlier report, if any, and writes these and the summary as report.json.
/// The page goes first and comes last, so even after a crash it never stands beside half a report.
void replaceReport(const QString& folder, const ReportFiles& files, QJsonObject summary);

} // namespace earmark
