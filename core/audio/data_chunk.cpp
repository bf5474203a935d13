#include "audio/data_chunk.h"

#include "audio/channel_mixer.h"

#include <QtEndian>

#include <algorithm>

namespace earmark {
namespace {

// What a program writes to a pipe, where it cannot go back to fill in the size.
constexpr std::int64_t untilEndOfFile = -1;

template <typename Number>
Number numberAt(Container& container, std::int64_t offset, bool isBigEndian = false)
{
    const QByteArray bytes = container.bytesAt(offset, sizeof(Number));
    return isBigEndian ? qFromBigEndian<Number>(bytes.data()) : qFromLittleEndian<Number>(bytes.data());
}

std::int64_t size32At(Container& container, std::int64_t offset, bool isBigEndian)
{
    const auto size = numberAt<quint32>(container, offset, isBigEndian);
    return size == 0xFFFFFFFF ? untilEndOfFile : size;
}

std::int64_t withoutHeader(std::int64_t chunkSize, int headerBytes)
{
    const bool isUnknown = chunkSize < 0 || chunkSize == std::numeric_limits<std::int64_t>::max();
    return isUnknown ? untilEndOfFile : std::max<std::int64_t>(chunkSize - headerBytes, 0);
}

/// FFmpeg finds the chunk but does not tell the size that it claims, and that is what shows a file to be cut off.
std::optional<std::int64_t> claimedBytes(Container& container)
{
    const std::int64_t offset = container.headerEnd();
    const AVCodecParameters& codec = *container.track().codecpar;
    if (container.is("wav")) {
        const QByteArray magic = container.bytesAt(0, 4);
        constexpr int sizeInDs64Chunk = 28;
        if (magic == "RF64" || magic == "BW64")
            return withoutHeader(numberAt<qint64>(container, sizeInDs64Chunk), 0);
        return size32At(container, offset - 4, magic == "RIFX");
    }
    if (container.is("w64"))
        return withoutHeader(numberAt<qint64>(container, offset - 8), 24);
    if (!pcmMixerFor(codec.codec_id))
        return std::nullopt;
    if (container.is("caf"))
        return withoutHeader(numberAt<qint64>(container, offset - 12, true), 4);
    if (container.is("au"))
        return size32At(container, 8, true);
    if (container.is("aiff"))
        return container.track().nb_frames * codec.block_align;
    return std::nullopt;
}

bool startsMetadata(Container& container, std::int64_t offset)
{
    const QByteArray name = container.bytesAt(offset, 4);
    if (name.startsWith("ID3") || name.startsWith("TAG") || name == "APET" || name == "LIST")
        return true;
    const bool isText = std::ranges::all_of(name, [](char letter) { return letter >= ' ' && letter <= '~'; });
    return isText && size32At(container, offset + 4, false) <= container.fileSize() - offset;
}

/// A recorder that crashes leaves the size at 0, or at what it last wrote; past 4 GiB the size of a WAV wraps round.
bool audioGoesOn(Container& container, std::int64_t claimed)
{
    const std::int64_t end = container.headerEnd() + claimed;
    if (end == container.fileSize() || startsMetadata(container, end))
        return false;
    if (claimed == 0)
        return true;
    constexpr int longestPadding = 4096;
    if (!container.is("wav") || container.fileSize() - end <= longestPadding)
        return false;
    const bool isPadding = container.bytesAt(end, longestPadding).count('\0') == longestPadding;
    return !isPadding && !startsMetadata(container, end + claimed % 2);
}

} // namespace

std::optional<DataChunk> findDataChunk(Container& container)
{
    const std::optional<std::int64_t> claimed = claimedBytes(container);
    if (!claimed)
        return std::nullopt;
    const std::int64_t offset = container.headerEnd();
    const std::int64_t present = std::max<std::int64_t>(container.fileSize() - offset, 0);
    if (*claimed == untilEndOfFile)
        return DataChunk{offset, present};
    if (*claimed > present)
        return DataChunk{offset, present,
                         QObject::tr("is cut off: it holds %1% of the audio that its header announces")
                             .arg(present * 100 / *claimed)};
    if (audioGoesOn(container, *claimed))
        return DataChunk{offset, present,
                         QObject::tr("has an unfinished header, so its audio is read to the end of the file")};
    return DataChunk{offset, *claimed};
}

} // namespace earmark
