#include "playback/device_output.h"

#include "base/error.h"

#include <QAudioSink>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QPointer>
#include <QThread>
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

/// Qt ties its connection to the sound server to the thread that first plays. Only while that thread handles events
/// is a lost server noticed and a restarted one found, so it lasts as long as the application.
QThread* outputThread()
{
    static QPointer<QThread> thread;
    if (thread.isNull()) {
        thread = new QThread(QCoreApplication::instance());
        thread->start();
        qAddPostRoutine([] {
            thread->quit();
            thread->wait();
        });
    }
    return thread;
}

} // namespace

DeviceOutput::DeviceOutput()
    : m_device(QMediaDevices::defaultAudioOutput()), m_format(m_device.preferredFormat()), m_timer(new QTimer(this))
{
    if (m_device.isNull() || !m_format.isValid())
        throw Error(tr("No audio output was found. Connect speakers or headphones, and play again."));
    connect(m_timer, &QTimer::timeout, this, &DeviceOutput::serveSink);
}

DeviceOutput::~DeviceOutput()
{
    if (m_sink != nullptr)
        m_sink->reset(); // Unlike stop(), this never plays out what is buffered
}

std::shared_ptr<DeviceOutput> DeviceOutput::open()
{
    std::shared_ptr<DeviceOutput> output(new DeviceOutput, std::mem_fn(&QObject::deleteLater));
    output->moveToThread(outputThread());
    return output;
}

void DeviceOutput::play(std::shared_ptr<PlaybackStream> stream)
{
    m_stream = std::move(stream);
    QMetaObject::invokeMethod(this, &DeviceOutput::startSink);
}

void DeviceOutput::startSink()
{
    m_sink = new QAudioSink(m_device, m_format, this);
    m_sink->setBufferSize(m_format.bytesForDuration(deviceBufferMicroseconds));
    m_input = m_sink->start();
    m_timer->start(topUpMilliseconds);
}

void DeviceOutput::serveSink()
{
    if (m_input == nullptr || m_sink->state() == QAudio::StoppedState) {
        m_stream->stop(tr("The audio output “%1” does not work.").arg(m_device.description()));
    } else {
        advanceClock();
        topUp();
    }
    if (m_stream->isExhausted() && m_heard >= m_written - m_trailingSilence)
        m_stream->stop();
    if (m_stream->isStopped())
        m_timer->stop();
}

/// Only some back ends allow for their buffer in processedUSecs().
void DeviceOutput::advanceClock()
{
    const std::int64_t processed = m_sink->processedUSecs() * sampleRate() / 1'000'000;
    const std::int64_t buffered =
        std::max<qsizetype>(0, m_sink->bufferSize() - m_sink->bytesFree()) / m_format.bytesPerFrame();
    m_heard = std::max(m_heard.load(), std::min(processed, m_written - buffered));
}

void DeviceOutput::topUp()
{
    std::vector<float> samples(std::max<qsizetype>(0, m_sink->bytesFree()) / m_format.bytesPerFrame());
    // A device starts only on a full buffer, so silence has to push a short sound out.
    if (m_stream->isExhausted())
        m_trailingSilence += std::ssize(samples);
    else
        samples.resize(m_stream->take(samples));
    // PulseAudio takes no more than one of its memory blocks at a time.
    for (QByteArray bytes = encode(samples, m_format); !bytes.isEmpty();) {
        const qint64 count = m_input->write(bytes);
        if (count <= 0)
            break;
        bytes.remove(0, count);
    }
    m_written += std::ssize(samples);
}

} // namespace earmark
