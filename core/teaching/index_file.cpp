#include "teaching/index_file.h"

#include "base/files.h"
#include "runs/clip.h"
#include "teaching/spectrum_index.h"
#include "vectors/vectorised.h"
#include "workflows/frame_targets.h"

#include <cmath>
#include <cstring>

namespace earmark {
namespace {

constexpr qint64 cacheBytes = qint64{8} << 30;
constexpr int longestBackgroundSeconds = 180;
constexpr int scaleBytes = sizeof(float);
constexpr float highestByte = 127;
constexpr std::int64_t framesAtOnce = 2048;
constexpr std::int64_t mostRowsForQuantile = 1000;

const DiskCache& cache()
{
    static const DiskCache index("index-1", cacheBytes);
    return index;
}

/// The stored rows are those of these frames, which count from the first frame of the first sum.
EARMARK_VECTORISED void addRows(const char* stored, int width, FrameSpan frames, std::int64_t step, Span<int> columns,
                                FrameMatrix<float>& sums)
{
    const int count = std::min(columns.end, width) - columns.start;
    for (std::int64_t frame = frames.start; frame < frames.end; ++frame, stored += scaleBytes + width) {
        float scale = 0;
        std::memcpy(&scale, stored, scaleBytes);
        float* __restrict sum = &sums.at(frame / step, 0);
        const auto* __restrict values = reinterpret_cast<const std::int8_t*>(stored + scaleBytes);
        for (int column = 0; column < count; ++column)
            sum[column] += scale * static_cast<float>(values[columns.start + column]);
    }
}

} // namespace

IndexFile::IndexFile(const Recording& recording, const std::optional<ModelInfo>& model)
    : m_frameRate(model ? model->architecture.frameRate : spectrumFrameRate(recording.sampleRate)),
      m_frames(framesWithin(SampleSpans({recording.whole()}), recording, m_frameRate).length()),
      m_key(QString::fromLatin1((model ? model->encoderChecksum : "spectrum") + '-' +
                                QByteArray::fromHex(recording.fingerprint).toHex())),
      m_file(cache().pathFor(m_key))
{
}

int IndexFile::width() const
{
    if (!m_width) {
        const qint64 bytes = m_file.size();
        const bool isWhole = m_frames > 0 && bytes % m_frames == 0 && bytes / m_frames > scaleBytes;
        m_width = isWhole ? static_cast<int>(bytes / m_frames) - scaleBytes : 0;
    }
    return *m_width;
}

FrameMatrix<float> IndexFile::read(std::int64_t first, std::int64_t sums, std::int64_t step, Span<int> columns)
{
    FrameMatrix<float> result(sums, columns.length());
    if (!exists() || (!m_file.isOpen() && !m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)))
        return result;
    const FrameSpan wanted = FrameSpan{first, first + sums * step}.intersected({0, m_frames});
    const qint64 rowBytes = scaleBytes + width();
    for (std::int64_t start = wanted.start; start < wanted.end; start += framesAtOnce) {
        m_file.seek(start * rowBytes);
        const QByteArray stored = m_file.read(std::min(framesAtOnce, wanted.end - start) * rowBytes);
        addRows(stored.constData(), width(), {start - first, start - first + stored.size() / rowBytes}, step, columns,
                result);
    }
    return result;
}

std::vector<FrameSpan> IndexFile::backgroundStretches() const
{
    return evenParts({0, m_frames}, std::int64_t{longestBackgroundSeconds} * m_frameRate);
}

void IndexFile::append(const FrameMatrix<float>& rows)
{
    m_bytes.reserve(m_frames * (scaleBytes + rows.width));
    for (std::int64_t frame = 0; frame < rows.frames(); ++frame) {
        float scale = std::numeric_limits<float>::min();
        for (const float value : rows.rows(frame, 1))
            scale = std::max(scale, std::abs(value) / highestByte);
        m_bytes.append(reinterpret_cast<const char*>(&scale), scaleBytes);
        m_bytes.resize(m_bytes.size() + rows.width);
        std::ranges::transform(rows.rows(frame, 1), m_bytes.end() - rows.width,
                               [scale](float value) { return static_cast<char>(std::lrint(value / scale)); });
    }
}

void IndexFile::save() const
{
    writeAtomically(m_file.fileName(), m_bytes);
}

void IndexFile::markUsed() const
{
    cache().markUsed(m_key);
}

void IndexFile::trimCache()
{
    cache().trim();
}

std::vector<float> columnQuantiles(const FrameMatrix<float>& rows, double share)
{
    std::vector<float> sample(std::min(rows.frames(), mostRowsForQuantile));
    const auto quantile = sample.begin() + std::llround(share * static_cast<double>(sample.size() - 1));
    std::vector<float> quantiles;
    for (int column = 0; column < rows.width; ++column) {
        for (std::int64_t index = 0; index < std::ssize(sample); ++index)
            sample[index] = rows.at(index * rows.frames() / std::ssize(sample), column);
        std::ranges::nth_element(sample, quantile);
        quantiles.push_back(*quantile);
    }
    return quantiles;
}

} // namespace earmark
