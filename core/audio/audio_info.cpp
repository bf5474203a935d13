#include "audio/audio_info.h"

#include "audio/sample_stream.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <vector>

namespace earmark {
namespace {

// Projects store fingerprints, so a change to any of these unlinks their recordings.
constexpr auto hashAlgorithm = QCryptographicHash::Blake2b_160;
constexpr std::int64_t samplesHashedWhole = 1 << 21;
constexpr std::int64_t samplesPerBlock = 1 << 13;
constexpr std::int64_t positionPerGap = 32;

} // namespace

AudioInfo probeAudio(const QString& path)
{
    const auto stream = openSampleStream(path);
    QCryptographicHash hash(hashAlgorithm);
    std::vector<float> block(samplesPerBlock);
    std::int64_t position = 0;
    // The gaps depend on the position alone, as a compressed file's length is known only at its end.
    while (const auto count = static_cast<qsizetype>(stream->read(block))) {
        qToLittleEndian<float>(block.data(), count, block.data());
        hash.addData(QByteArrayView(std::as_bytes(std::span(block).first(count))));
        position += count;
        if (position >= samplesHashedWhole)
            position += stream->skip(position / positionPerGap);
    }
    hash.addData(QByteArray::number(stream->sampleRate()) + ' ' + QByteArray::number(qint64{position}));
    return {stream->sampleRate(), stream->channels(), position, hash.result().toHex(), stream->damage()};
}

} // namespace earmark
