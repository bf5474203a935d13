#pragma once

#include "audio/container.h"

#include <optional>

namespace earmark {

/// The one run of bytes that holds a file's audio.
struct DataChunk {
    std::int64_t offset = 0;
    std::int64_t bytes = 0; ///< What is really there, whatever the header says
    QString damage;
};

/// For WAV, RF64, Wave64, and for PCM in AIFF, CAF and AU.
std::optional<DataChunk> findDataChunk(Container& container);

} // namespace earmark
