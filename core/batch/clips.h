#pragma once

#include "base/reporter.h"
#include "batch/batch_results.h"

namespace earmark {

/// Writes each event as CLASS/RECORDING_START-END.wav in the folder, in place of that recording's earlier clips. A
/// recording that cannot be read is reported. Throws an Error if a clip cannot be written.
void writeClips(const BatchResults& results, const QString& folder, double marginSeconds, Reporter& reporter);

} // namespace earmark
