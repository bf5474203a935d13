#pragma once

#include "audio/decoder.h"

#include <vector>

namespace earmark::test {

struct Decoded {
    std::vector<float> samples;
    int sourceRate = 0;
    int sourceChannels = 0;
    QString damage;
};

inline Decoded decodeAll(const QString& path, int outputRate = 0, std::size_t samplesPerRead = 10'007)
{
    Decoder decoder(path, outputRate);
    std::vector<float> samples;
    std::vector<float> piece(samplesPerRead);
    for (std::size_t count = samplesPerRead; count == samplesPerRead;) {
        count = decoder.read(piece);
        samples.insert(samples.end(), piece.data(), piece.data() + count);
    }
    return {std::move(samples), decoder.sourceRate(), decoder.sourceChannels(), decoder.damage()};
}

} // namespace earmark::test
