#include "workflows/encoding_cache.h"

#include "base/disk_cache.h"
#include "base/error.h"
#include "base/files.h"
#include "workflows/frame_targets.h"

#include <QFileInfo>
#include <QFloat16>

namespace earmark {
namespace {

constexpr qint64 cacheBytes = qint64{8} << 30;
constexpr qint64 valueBytes = sizeof(qfloat16);

const DiskCache& cache()
{
    static const DiskCache encodings("encodings", cacheBytes);
    return encodings;
}

QString keyOf(const ModelInfo& model, const Recording& recording)
{
    return QString::fromLatin1(model.encoderChecksum + '-' + QByteArray::fromHex(recording.fingerprint).toHex());
}

} // namespace

std::int64_t frameCountOf(const ModelInfo& model, const Recording& recording)
{
    return framesWithin(SampleSpans({recording.whole()}), recording, model.architecture.frameRate).length();
}

bool hasCachedEncoding(const ModelInfo& model, const Recording& recording)
{
    const qint64 bytes = QFileInfo(cache().pathFor(keyOf(model, recording))).size();
    return bytes > 0 && bytes % (valueBytes * std::max<std::int64_t>(1, frameCountOf(model, recording))) == 0;
}

std::optional<FrameMatrix<float>> cachedEncoding(const ModelInfo& model, const Recording& recording, FrameSpan frames)
{
    if (!hasCachedEncoding(model, recording))
        return std::nullopt;
    return CachedEncoding(model, recording).read(frames).compute();
}

CachedEncoding::CachedEncoding(const ModelInfo& model, const Recording& recording)
    : m_file(cache().pathFor(keyOf(model, recording))), m_frames(frameCountOf(model, recording))
{
    openForReading(m_file);
    m_width = static_cast<int>(m_file.size() / valueBytes / std::max<std::int64_t>(1, m_frames));
    cache().markUsed(keyOf(model, recording));
}

FeatureBlock CachedEncoding::read(FrameSpan frames)
{
    frames = frames.intersected({0, m_frames});
    std::vector<qfloat16> halves(std::max<std::int64_t>(0, frames.length()) * m_width);
    const qint64 bytes = std::ssize(halves) * valueBytes;
    if (!m_file.seek(frames.start * m_width * valueBytes) ||
        m_file.read(reinterpret_cast<char*>(halves.data()), bytes) != bytes)
        throw Error(m_file.fileName(), m_file.errorString());
    return {frames.end, [width = m_width, halves = std::move(halves)] {
                FrameMatrix<float> rows(std::ssize(halves) / width, width);
                qFloatFromFloat16(rows.values.data(), halves.data(), std::ssize(halves));
                return rows;
            }};
}

EncodingWriter::EncodingWriter(const ModelInfo& model, const Recording& recording)
    : m_file(cache().pathFor(keyOf(model, recording))), m_framesLeft(frameCountOf(model, recording))
{
    if (!m_file.open(QIODevice::WriteOnly))
        throw Error(m_file.fileName(), m_file.errorString());
}

void EncodingWriter::append(const FrameMatrix<float>& rows)
{
    // Resampling can round the length up into one more frame.
    const auto frames = std::min(m_framesLeft, rows.frames());
    std::vector<qfloat16> halves(frames * rows.width);
    qFloatToFloat16(halves.data(), rows.values.data(), std::ssize(halves));
    m_file.write(bytesOf(halves));
    m_framesLeft -= frames;
    m_width = rows.width;
}

void EncodingWriter::finish()
{
    append({m_framesLeft, m_width});
    if (!m_file.commit())
        throw Error(m_file.fileName(), m_file.errorString());
}

void trimEncodingCache()
{
    cache().trim();
}

} // namespace earmark
