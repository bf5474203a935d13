#pragma once

#include "base/reporter.h"
#include "project/project.h"

#include <set>

namespace earmark {

/// Labels from outside a project, in the terms of its recordings and classes.
struct OtherLabels {
    std::map<Id, RecordingLabels> byRecording;
    std::set<Id> unknownClasses; ///< Of the project, which the other side has never heard of
    QStringList notes;
};

/// From another project, whose recordings are matched by content, or from label files, which are matched as for an
/// import. Throws an Error that names the file.
OtherLabels readOtherLabels(const Project& project, const QString& path, Reporter& reporter);

} // namespace earmark
