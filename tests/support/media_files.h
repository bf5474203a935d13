#pragma once

#include <QByteArray>
#include <QString>

#include <span>

namespace earmark::test {

/// The bytes of a 32-bit float WAV with a header of wavHeaderBytes, whose last four are the size of the data.
QByteArray floatWav(std::span<const float> interleaved, int sampleRate, int channels = 1);
constexpr int wavHeaderBytes = 44;

/// Converts a file with the ffmpeg program and returns the output's path. Throws an Error if that fails.
/// The options are separated by spaces.
QString transcode(const QString& input, const QString& output, const QString& options = {});

/// Writes mono samples in the format that the extension and the options name, and returns the path.
QString encodeAudio(const QString& path, std::span<const float> samples, int sampleRate, const QString& options = {});

} // namespace earmark::test
