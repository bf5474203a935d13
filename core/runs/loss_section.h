#pragma once

#include "plots/report_section.h"
#include "runs/run_history.h"

namespace earmark {

struct NamedHistory {
    QString name;
    std::vector<StageHistory> stages;
};

/// The file's name without its ending, with as many folders as it takes to tell it from the others.
QStringList runNames(const QStringList& modelPaths);

/// The runs' training and validation losses overlaid, in a row for each kind of stage, and where each run was best.
ReportSection lossSection(const std::vector<NamedHistory>& runs, bool hasLogY = true);

} // namespace earmark
