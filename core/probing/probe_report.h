#pragma once

#include "probing/frame_maps.h"

namespace earmark {

struct ProbeReportSettings {
    ProbeSettings probe; ///< The best and worst classes are not a choice, and the separation is of every layer
    Outputs outputs = Outputs::Joined;
    double perplexity = TsneSettings().perplexity;
    ComputeSettings compute;
};

/// All sections on the inside of a model. It loads the engine. Throws an Error as probeFrames() does.
std::vector<ReportSection> probeSections(const Project& project, const QString& modelPath,
                                         const ProbeReportSettings& settings, Reporter& reporter);

} // namespace earmark
