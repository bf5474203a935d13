#pragma once

#include "command.h"
#include "probing/probe_report.h"

namespace earmark {

/// The options that choose frames and a layer.
QList<QCommandLineOption> probeOptions();

/// All but the splits. The command supplies --seed. Throws an Error for a class that the project lacks.
ProbeSettings probeSettings(const Arguments& arguments, const Project& project);

// The same, with those of the t-SNE.
QList<QCommandLineOption> probeReportOptions();
ProbeReportSettings probeReportSettings(const Arguments& arguments, const Project& project, Split split);

} // namespace earmark
