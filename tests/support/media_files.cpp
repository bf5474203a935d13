#include "support/media_files.h"

#include "base/error.h"
#include "support/test_support.h"

#include <QDataStream>
#include <QProcess>
#include <QTemporaryDir>

namespace earmark::test {

QByteArray floatWav(std::span<const float> interleaved, int sampleRate, int channels)
{
    const auto dataBytes = static_cast<quint32>(interleaved.size_bytes());
    const auto blockBytes = static_cast<quint16>(channels * sizeof(float));
    constexpr quint16 floatFormat = 3;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    stream.writeRawData("RIFF", 4);
    stream << dataBytes + wavHeaderBytes - 8;
    stream.writeRawData("WAVEfmt ", 8);
    stream << quint32{16} << floatFormat << static_cast<quint16>(channels) << sampleRate
           << static_cast<quint32>(sampleRate) * blockBytes << blockBytes << quint16{32};
    stream.writeRawData("data", 4);
    stream << dataBytes;
    for (const float sample : interleaved)
        stream << sample;
    return bytes;
}

QString transcode(const QString& input, const QString& output, const QString& options)
{
    QProcess ffmpeg;
    ffmpeg.start("ffmpeg", QStringList{"-nostdin", "-v", "error", "-y", "-i", "file:" + input} +
                               options.split(' ', Qt::SkipEmptyParts) + QStringList{"file:" + output});
    if (!ffmpeg.waitForFinished(-1))
        throw Error(output, "the tests need the ffmpeg program: " + ffmpeg.errorString());
    if (ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0)
        throw Error(output, "ffmpeg failed: " + ffmpeg.readAllStandardError().simplified());
    return output;
}

QString encodeAudio(const QString& path, std::span<const float> samples, int sampleRate, const QString& options)
{
    const QTemporaryDir folder;
    return transcode(writeFile(folder.filePath("source.wav"), floatWav(samples, sampleRate)), path, options);
}

} // namespace earmark::test
