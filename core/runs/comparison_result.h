#pragma once

#include "base/reporter.h"
#include "project/project.h"
#include "runs/run_settings.h"

#include <QJsonArray>

namespace earmark {

/// What one run of a comparison leaves. It is all that the table and the figure need.
struct ComparisonResult {
    QJsonObject settings; ///< As portableSettings() gives them
    QString labels;       ///< As labelsDigest() gives it
    QString device;
    std::optional<double> seconds; ///< Of training; not known for a run that was resumed
    QJsonArray history;
    QJsonObject scores; ///< By the split's name: an evaluation for each stage, or null for one without a model
};

/// The same on any machine: without the device, and with only the last name of each path.
QJsonObject portableSettings(RunSettings settings);

/// Of the recordings' names, lengths, splits and labels. A lossy file's fingerprint can differ between machines, and
/// is left out.
QString labelsDigest(const Project& project);

/// Where a run's files lie. Their names follow from its settings and labels, so no run takes up another's.
struct ComparedRunFiles {
    ComparedRunFiles(const QString& folder, const RunSettings& settings, const QString& labels);

    QString model;
    QString result;
};

// These throw an Error that names the file.
ComparisonResult readComparisonResult(const QString& path);
void writeComparisonResult(const ComparisonResult& result, const QString& path);

/// All in the comparison's folder. One that cannot be read is noted and passed over.
std::vector<ComparisonResult> readComparisonResults(const QString& folder, Reporter& reporter);

} // namespace earmark
