#pragma once

#include <QString>

#include <span>

namespace earmark {

/// Writes mono 16-bit WAV atomically, clipping at full scale. Throws an Error.
void writeWav(const QString& path, std::span<const float> samples, int sampleRate);

} // namespace earmark
