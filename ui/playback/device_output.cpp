#include "playback/device_output.h"

#include "base/error.h"

#include <QAudioSink>
#include <QEventLoop>
#include <QMediaDevices>
#include <QTimer>

#include <cmath>

namespace earmark {
namespace {

constexpr int deviceBufferMicroseconds = 120'000;
constexpr int topUpMilliseconds = 8;

template <typename Sample, typename Convert>
QByteArray interleave(std::span<const float> samples, int channels, Convert convert)
{
    std::vector<Sample> frames;
    frames.reserve(samples.size() * channels);
    for (const float sample : samples)
        frames.insert(frames.end(), channels, static_cast<Sample>(convert(std::clamp<double>(sample, -1, 1))));
    return {reinterpret_cast<const char*>(frames.data()), static_cast<qsizetype>(frames.size() * sizeof(Sample))};
}

QByteArray encode(std::span<const float> samples, const QAudioFormat& format)
{
    const int channels = format.channelCount();
    switch (format.sampleFormat()) {
    case QAudioFormat::UInt8:
        return interleave<quint8>(samples, channels, [](double value) { return std::round(128 + value * 127); });
    case QAudioFormat::Int16:
        return interleave<qint16>(samples, channels, [](double value) { return std::round(value * INT16_MAX); });
    case QAudioFormat::Int32:
        return interleave<qint32>(samples, channels, [](double value) { return std::round(value * INT32_MAX); });
    default:
        return interleave<float>(samples, channels, std::identity());
    }
}

} // namespace

DeviceOutput::DeviceOutput() : m_device(QMediaDevices::defaultAudioOutput()), m_format(m_device.preferredFormat())
{
    if (m_device.isNull() || !m_format.isValid())
        throw Error(tr("No audio output was found. Connect speakers or headphones, and play again."));
}

void DeviceOutput::play(PlaybackStream& stream)
{
    QAudioSink sink(m_device, m_format);
    sink.setBufferSize(m_format.bytesForDuration(deviceBufferMicroseconds));
    QIODevice* input = sink.start();

    QEventLoop loop;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &loop, [&] {
        if (input == nullptr || sink.state() == QAudio::StoppedState) {
            stream.stop(tr("The audio output “%1” does not work.").arg(m_device.description()));
        } else {
            advanceClock(sink);
            topUp(sink, *input, stream);
        }
        if (stream.isExhausted() && m_heard >= m_written - m_trailingSilence)
            stream.stop();
        if (stream.isStopped())
            loop.quit();
    });
    timer.start(topUpMilliseconds);
    loop.exec();
    timer.stop();
    sink.reset(); // Unlike stop(), this never plays out what is buffered
}

/// Only some back ends allow for their buffer in processedUSecs().
void DeviceOutput::advanceClock(const QAudioSink& sink)
{
    const std::int64_t processed = sink.processedUSecs() * sampleRate() / 1'000'000;
    const std::int64_t buffered =
        std::max<qsizetype>(0, sink.bufferSize() - sink.bytesFree()) / m_format.bytesPerFrame();
    m_heard = std::max(m_heard.load(), std::min(processed, m_written - buffered));
}

void DeviceOutput::topUp(const QAudioSink& sink, QIODevice& input, PlaybackStream& stream)
{
    std::vector<float> samples(sink.bytesFree() / m_format.bytesPerFrame());
    // A device starts only on a full buffer, so silence has to push a short sound out.
    if (stream.isExhausted())
        m_trailingSilence += std::ssize(samples);
    else
        samples.resize(stream.take(samples));
    if (!samples.empty())
        input.write(encode(samples, m_format));
    m_written += std::ssize(samples);
}

} // namespace earmark
