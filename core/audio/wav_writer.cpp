#include "audio/wav_writer.h"

#include "audio/audio_limits.h"
#include "audio/local_path.h"
#include "base/error.h"
#include "base/files.h"

#include <QDataStream>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace earmark {
namespace {

constexpr quint16 bytesPerSample = 2;
constexpr quint32 headerBytesAfterSize = 36;

QByteArray wavHeader(quint32 dataBytes, quint32 sampleRate)
{
    constexpr quint32 formatBytes = 16;
    constexpr quint16 linearPcm = 1;
    constexpr quint16 channels = 1;
    QByteArray header;
    QDataStream stream(&header, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.writeRawData("RIFF", 4);
    stream << headerBytesAfterSize + dataBytes;
    stream.writeRawData("WAVEfmt ", 8);
    stream << formatBytes << linearPcm << channels << sampleRate << sampleRate * bytesPerSample << bytesPerSample
           << quint16{8 * bytesPerSample};
    stream.writeRawData("data", 4);
    stream << dataBytes;
    return header;
}

qint16 quantise(float sample)
{
    // The scale at which samples are read, so that 16-bit audio survives a round trip.
    return std::isnan(sample) ? 0 : static_cast<qint16>(std::lrint(std::clamp(sample * 32768, -32768.0F, 32767.0F)));
}

} // namespace

void writeWav(const QString& path, std::span<const float> samples, int sampleRate)
{
    requireWithinLimits(path, sampleRate, 1);
    const std::size_t dataBytes = samples.size() * bytesPerSample;
    if (dataBytes > std::numeric_limits<quint32>::max() - headerBytesAfterSize)
        throw Error(path, QObject::tr("would be larger than the 4 GiB that a WAV file can hold"));

    QByteArray content = wavHeader(dataBytes, sampleRate);
    const qsizetype headerBytes = content.size();
    content.resize(headerBytes + static_cast<qsizetype>(dataBytes));
    char* data = content.data() + headerBytes;
    for (std::size_t index = 0; index < samples.size(); ++index)
        qToLittleEndian(quantise(samples[index]), data + index * bytesPerSample);
    writeAtomically(localPath(path), content);
}

} // namespace earmark
