#pragma once

#include <QString>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace earmark {

/// A file's audio as mono at its own rate, and never empty. Decoder, probeAudio and SampleSource all read through
/// this, which is why they agree to the sample. Not thread-safe.
class SampleStream {
public:
    virtual ~SampleStream() = default;

    virtual int sampleRate() const = 0;
    virtual int channels() const = 0;
    virtual double estimatedDuration() const = 0;

    /// Complete once the end is reached.
    virtual QString damage() const = 0;

    // Both return how many samples they passed, which is fewer than asked only at the end.
    virtual std::size_t read(std::span<float> samples) = 0;
    virtual std::int64_t skip(std::int64_t count) = 0;

    /// Counts from 0; not set for the mean of all. Choose before the first read.
    void chooseChannel(std::optional<int> channel) { m_channel = channel; }
    std::optional<int> chosenChannel() const { return m_channel; }

private:
    std::optional<int> m_channel;
};

/// Throws an Error if the file holds no readable audio.
std::unique_ptr<SampleStream> openSampleStream(const QString& path);

} // namespace earmark
