#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>

namespace earmark {

struct AudioInfo {
    int sampleRate = 0;
    int channels = 0;
    std::int64_t length = 0; ///< Exactly as many samples as a Decoder gives at this rate
    QByteArray fingerprint;  ///< Hexadecimal digits; the same for the same samples, whatever the container
    QString damage;          ///< Why only a part of the file can be used; empty for a sound file

    double duration() const { return static_cast<double>(length) / sampleRate; }
};

/// Quick for PCM of any size; decodes other files in full. Throws an Error if the file holds no readable audio.
AudioInfo probeAudio(const QString& path);

} // namespace earmark
