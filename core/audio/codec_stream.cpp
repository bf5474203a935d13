#include "audio/codec_stream.h"

#include "audio/audio_limits.h"
#include "audio/channel_mixer.h"
#include "base/error.h"

#include <cmath>

namespace earmark {
namespace {

constexpr std::int64_t longestPadding = 4096;
constexpr std::int64_t samplesPerPiece = 1 << 14;

// A longer jump is more likely a wrong timestamp than lost audio.
constexpr double longestGapSeconds = 60;

} // namespace

CodecStream::CodecStream(std::unique_ptr<Container> container, QString knownDamage)
    : m_container(std::move(container)),
      m_decoder(*m_container),
      m_frame(m_decoder.next()),
      m_damage(std::move(knownDamage)),
      m_queue(longestPadding)
{
    if (!m_frame)
        throw Error(m_container->path(), m_decoder.foundDamage() ? QObject::tr("is too damaged to give any audio")
                                                                 : QObject::tr("has a header but no audio"));
    m_sampleRate = m_frameRate = m_frame->sample_rate;
    m_channels = m_frame->ch_layout.nb_channels;
    requireWithinLimits(m_container->path(), m_sampleRate, m_channels);
    m_announced = announcedLength(*m_container, m_decoder);
    m_toFirstRate.emplace(m_frameRate, m_sampleRate);
    planSilence();
}

QString CodecStream::damage() const
{
    return m_damage.isEmpty() && m_decoder.foundDamage() ? QObject::tr("has damaged or missing parts") : m_damage;
}

std::size_t CodecStream::read(std::span<float> samples)
{
    return m_queue.read(samples, [this](std::vector<float>& output) { return produce(output); });
}

std::int64_t CodecStream::skip(std::int64_t count)
{
    std::vector<float> piece(samplesPerPiece);
    std::int64_t skipped = 0;
    while (const std::size_t size = read(std::span(piece).first(std::min(count - skipped, samplesPerPiece))))
        skipped += static_cast<std::int64_t>(size);
    return skipped;
}

bool CodecStream::produce(std::vector<float>& output)
{
    const std::int64_t before = std::ssize(output);
    while (m_frame && std::ssize(output) - before < samplesPerPiece) {
        if (m_silenceDue > 0) {
            const std::int64_t count = std::min(m_silenceDue, samplesPerPiece);
            output.resize(output.size() + count);
            m_silenceDue -= count;
        } else {
            appendFrame(output);
            m_frame = m_decoder.next();
            planSilence();
        }
    }
    if (!m_frame)
        m_toFirstRate->drain(output);
    m_produced += std::ssize(output) - before;
    if (!m_frame)
        applyAnnouncedLength(output);
    return m_frame != nullptr;
}

void CodecStream::planSilence()
{
    // Wrong timestamps throughout must not blow a small file up into days of silence.
    const double allowance = longestGapSeconds + static_cast<double>(m_produced - 2 * m_silenceInAll) / m_sampleRate;
    if (!m_frame || m_decoder.secondsLost() > std::min(longestGapSeconds, allowance))
        return;
    m_silenceDue = std::llround(m_decoder.secondsLost() * m_sampleRate);
    m_silenceInAll += m_silenceDue;
}

void CodecStream::appendFrame(std::vector<float>& output)
{
    if (m_frame->sample_rate != m_frameRate) {
        m_toFirstRate->drain(output);
        m_frameRate = m_frame->sample_rate;
        m_toFirstRate.emplace(m_frameRate, m_sampleRate);
    }
    m_mono.resize(m_frame->nb_samples);
    mixFrame(*m_frame, chosenChannel(), m_mono);
    m_toFirstRate->process(m_mono, output);
}

void CodecStream::applyAnnouncedLength(std::vector<float>& output)
{
    using Trust = AnnouncedLength::Trust;
    const double excess = static_cast<double>(m_produced) - std::round(m_announced.seconds * m_sampleRate);
    // The excess is a little below zero where FFmpeg has cut at a rounded edit; silence makes that up.
    if (m_announced.trust == Trust::Exact && excess > -editListRoundingSeconds * m_sampleRate &&
        excess <= longestPadding && excess <= static_cast<double>(output.size()))
        output.resize(std::ssize(output) - static_cast<std::int64_t>(excess));
    // A rounded length may count the encoder's delay and padding in.
    if (m_announced.trust != Trust::Guess && -excess > longestPadding && m_damage.isEmpty())
        m_damage = QObject::tr("is cut off or damaged: it holds %1 s of the %2 s that its header announces")
                       .arg(static_cast<double>(m_produced) / m_sampleRate, 0, 'f', 2)
                       .arg(m_announced.seconds, 0, 'f', 2);
}

} // namespace earmark
