#pragma once

#include "command.h"
#include "probing/frame_probe.h"

namespace earmark {

/// The options that choose frames and a layer.
QList<QCommandLineOption> probeOptions();

/// All but the splits and the seed. Throws an Error for a class that the project lacks.
ProbeSettings probeSettings(const Arguments& arguments, const Project& project);

} // namespace earmark
