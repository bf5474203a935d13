#include "audio/sample_spool.h"

#include "base/disk_cache.h"
#include "base/error.h"

#include <QDir>

#include <vector>

namespace earmark {
namespace {

constexpr std::size_t samplesPerWrite = 1 << 16;
constexpr std::int64_t bytesPerSample = sizeof(float);

} // namespace

SampleSpool::SampleSpool(std::unique_ptr<SampleStream> stream, QString path) : m_path(std::move(path))
{
    createFile();
    m_thread = std::thread([this, source = std::move(stream)] { fill(*source); });
}

SampleSpool::~SampleSpool()
{
    abandon();
    m_thread.join();
}

std::size_t SampleSpool::read(std::int64_t start, std::span<float> samples)
{
    const std::int64_t end = start + std::ssize(samples);
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return canServe(end); });
    if (m_isAbandoned)
        throw Cancelled();
    if (m_failure && m_length < end)
        std::rethrow_exception(m_failure);
    if (start >= m_length)
        return 0;
    const std::int64_t count = std::min(end, m_length) - start;
    const std::int64_t bytes = count * bytesPerSample;
    if (!m_file.seek(start * bytesPerSample) || m_file.read(reinterpret_cast<char*>(samples.data()), bytes) != bytes)
        throwFileError();
    return count;
}

bool SampleSpool::waitUntilDecoded(std::int64_t end, std::chrono::milliseconds patience)
{
    std::unique_lock lock(m_mutex);
    return m_changed.wait_for(lock, patience, [&] { return canServe(end); });
}

void SampleSpool::abandon()
{
    const std::scoped_lock lock(m_mutex);
    m_isAbandoned = true;
    m_changed.notify_all();
}

void SampleSpool::createFile()
{
    // The system's temporary folder is the last resort: it often lies in memory, and this file can be gigabytes.
    m_file.setFileTemplate(DiskCache("decoded", 0).pathFor("XXXXXX"));
    if (!m_file.open()) {
        m_file.setFileTemplate(QDir::temp().filePath("earmark-XXXXXX"));
        if (!m_file.open())
            throwFileError();
    }
    // Without a name, the file goes with the process however that ends.
    m_file.setAutoRemove(!QFile::remove(m_file.fileName()));
}

void SampleSpool::fill(SampleStream& stream)
{
    std::exception_ptr failure;
    try {
        std::vector<float> samples(samplesPerWrite);
        while (const std::size_t count = stream.read(samples)) {
            if (!append(std::span(samples).first(count)))
                break;
        }
    } catch (...) {
        failure = std::current_exception();
    }
    const std::scoped_lock lock(m_mutex);
    m_failure = failure;
    m_hasEnded = true;
    m_changed.notify_all();
}

bool SampleSpool::append(std::span<const float> samples)
{
    const std::scoped_lock lock(m_mutex);
    if (m_isAbandoned)
        return false;
    const std::int64_t bytes = std::ssize(samples) * bytesPerSample;
    if (!m_file.seek(m_length * bytesPerSample) ||
        m_file.write(reinterpret_cast<const char*>(samples.data()), bytes) != bytes || !m_file.flush())
        throwFileError();
    m_length += std::ssize(samples);
    m_changed.notify_all();
    return true;
}

void SampleSpool::throwFileError() const
{
    throw Error(m_path, QObject::tr("its decoded audio cannot be kept in %1 (%2)")
                            .arg(QFileInfo(m_file.fileTemplate()).path(), m_file.errorString()));
}

} // namespace earmark
