#pragma once

#include "plots/report_section.h"
#include "probing/frame_probe.h"

namespace earmark {

/// More would take longer and tell no more, since the frames of one event are near copies.
constexpr int mostSeparationPoints = 10'000;

/// How well the forward outputs alone, the backward ones alone and both tell the classes apart, in each probed layer.
ReportSection separationSection(const FrameProbe& probe, Reporter& reporter);

} // namespace earmark
