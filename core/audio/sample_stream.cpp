#include "audio/sample_stream.h"

#include "audio/codec_stream.h"
#include "audio/pcm_stream.h"

namespace earmark {
namespace {

/// Ogg announces no length, and FFmpeg drops an incomplete last page without a word.
bool endsInsideOggPage(Container& container)
{
    constexpr int headerBytes = 27; // The last of them counts the segments, whose sizes follow
    constexpr int longestPage = headerBytes + 255 + 255 * 255;
    const std::int64_t tailBytes = std::min<std::int64_t>(container.fileSize(), longestPage);
    const QByteArray tail = container.bytesAt(container.fileSize() - tailBytes, tailBytes);
    const qsizetype start = tail.lastIndexOf("OggS");
    if (start < 0 || start + headerBytes > tail.size())
        return true;
    const int segments = static_cast<std::uint8_t>(tail[start + headerBytes - 1]);
    qsizetype end = start + headerBytes + segments;
    for (const char size : tail.mid(start + headerBytes, segments))
        end += static_cast<std::uint8_t>(size);
    return end > tail.size();
}

} // namespace

std::unique_ptr<SampleStream> openSampleStream(const QString& path)
{
    auto container = std::make_unique<Container>(path);
    const std::optional<DataChunk> chunk = findDataChunk(*container);
    if (chunk && PcmStream::canRead(*container))
        return std::make_unique<PcmStream>(std::move(container), *chunk);
    QString damage = chunk ? chunk->damage : QString();
    if (container->is("ogg") && endsInsideOggPage(*container))
        damage = QObject::tr("is cut off");
    return std::make_unique<CodecStream>(std::move(container), damage);
}

} // namespace earmark
