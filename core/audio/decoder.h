#pragma once

#include <QString>

#include <cstdint>
#include <memory>
#include <span>

namespace earmark {

/// Streams a file's audio from its first sample, as the mean of its channels, in constant memory.
/// Not thread-safe. Throws an Error that names the file and the cause.
class Decoder {
public:
    /// Resamples to outputRate, without a shift in time; 0 keeps the file's own rate.
    explicit Decoder(const QString& path, int outputRate = 0);
    ~Decoder();

    int sourceRate() const;
    int sourceChannels() const;

    /// The header's claim in seconds, good for progress only; 0 if it makes none.
    double estimatedDuration() const;

    /// Fills the buffer and returns how many samples it wrote, which is fewer only at the end.
    std::size_t read(std::span<float> samples);

    /// Once the end is reached: why only a part of the file could be used, or nothing.
    QString damage() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace earmark
