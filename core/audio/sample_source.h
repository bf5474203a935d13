#pragma once

#include <QString>

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace earmark {

/// Random access to exactly the samples that a Decoder gives at the file's own rate, in bounded memory.
/// PCM is read in place. Anything else is decoded once, in order, on a thread of its own, into a temporary file.
class SampleSource {
public:
    /// Returns at once. With a channel, counted from 0, it gives that one instead of the mean of all.
    /// Throws an Error if the file cannot be opened or has no such channel.
    explicit SampleSource(const QString& path, std::optional<int> channel = {});
    ~SampleSource();

    int sampleRate() const;

    /// Thread-safe. Waits until the samples are decoded; those before the start or past the end are zero.
    /// Throws an Error if reading fails, and Cancelled after abandon().
    void read(std::int64_t start, std::span<float> samples);

    /// Whether a read up to this end would no longer wait. Thread-safe.
    bool waitUntilDecoded(std::int64_t end, std::chrono::milliseconds patience);

    /// Stops the decoding and releases every thread that waits in read().
    void abandon();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace earmark
