#pragma once

#include "workflows/import_input.h"
#include "workflows/recording_lookup.h"

namespace earmark {

/// Gives each named audio its recording, or the reason why it has none. Labels on the wrong audio are worse than no
/// labels, so a name whose folders differ from the recording's is matched only if nothing speaks against it.
void matchRecordings(ImportInput& input, const RecordingLookup& lookup);

} // namespace earmark
