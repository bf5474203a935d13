#pragma once

#include "command.h"
#include "plots/report_section.h"
#include "project/project.h"

namespace earmark {

QList<QCommandLineOption> scoreOptions();

/// The scores of the model, and whatever scoreOptions() ask to compare. Bad options fail before any model runs.
std::vector<ReportSection> scoreSections(const Arguments& arguments, const Project& project, const QString& modelPath,
                                         Split split, Reporter& reporter);

} // namespace earmark
