#pragma once

#include "audio/sample_stream.h"

#include <QTemporaryFile>

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

namespace earmark {

/// Copies a stream into a nameless file on a thread of its own, and serves reads from that file. Thread-safe.
class SampleSpool {
public:
    /// The path is for messages. Throws an Error if there is nowhere to put the file.
    SampleSpool(std::unique_ptr<SampleStream> stream, QString path);
    ~SampleSpool();

    /// Waits for the samples and returns how many there are, which is fewer only at the end.
    /// Throws what stopped the decoding short of them, and Cancelled after abandon().
    std::size_t read(std::int64_t start, std::span<float> samples);

    bool waitUntilDecoded(std::int64_t end, std::chrono::milliseconds patience);
    void abandon();

private:
    bool canServe(std::int64_t end) const { return m_isAbandoned || m_hasEnded || m_length >= end; }
    void createFile();
    void fill(SampleStream& stream);
    bool append(std::span<const float> samples);
    [[noreturn]] void throwFileError() const;

    QString m_path;
    std::mutex m_mutex; ///< Guards the members below
    std::condition_variable m_changed;
    QTemporaryFile m_file;
    std::int64_t m_length = 0;
    bool m_hasEnded = false;
    bool m_isAbandoned = false;
    std::exception_ptr m_failure;
    std::thread m_thread;
};

} // namespace earmark
