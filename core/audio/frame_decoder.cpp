#include "audio/frame_decoder.h"

#include "audio/audio_limits.h"
#include "base/error.h"

#include <QtEndian>

namespace earmark {
namespace {

// Minutes of packets. Past that, nothing readable is likely to follow.
constexpr int mostFailuresInARow = 10'000;

// Containers round timestamps, and those of Vorbis are off by up to a block.
constexpr double timestampJitterSeconds = 0.05;
constexpr double timestampJitterSamples = 2048;

} // namespace

FrameDecoder::FrameDecoder(Container& container) : m_container(container)
{
    const AVStream& track = container.track();
    // Some formats leave the rate and the channels to the first frame.
    if (track.codecpar->sample_rate != 0 && track.codecpar->ch_layout.nb_channels != 0)
        requireWithinLimits(container.path(), track.codecpar->sample_rate, track.codecpar->ch_layout.nb_channels);
    const AVCodec* codec = avcodec_find_decoder(track.codecpar->codec_id);
    if (!codec)
        throw Error(container.path(), QObject::tr("has audio in an encoding that Earmark does not read"));

    m_codec = adopt(avcodec_alloc_context3(codec));
    const int status = avcodec_parameters_to_context(m_codec.get(), track.codecpar);
    m_codec->pkt_timebase = track.time_base;
    // FLAC's checksums can be trusted, while some MP3 encoders write wrong ones.
    if (codec->id == AV_CODEC_ID_FLAC)
        m_codec->err_recognition = AV_EF_CRCCHECK | AV_EF_EXPLODE;
    if (status < 0 || avcodec_open2(m_codec.get(), codec, nullptr) < 0)
        throw Error(container.path(), QObject::tr("has a damaged or incomplete header"));
}

const AVFrame* FrameDecoder::next()
{
    while (m_failuresInARow < mostFailuresInARow) {
        const int status = avcodec_receive_frame(m_codec.get(), m_frame.get());
        if (status >= 0 && isUsableRate(m_frame->sample_rate) && m_frame->ch_layout.nb_channels > 0) {
            m_foundDamage |= m_frame->decode_error_flags != 0;
            measureLoss();
            m_failuresInARow = 0;
            return m_frame.get();
        }
        if (status == AVERROR_EOF || (status == AVERROR(EAGAIN) && m_isDraining))
            break;
        if (status == AVERROR(EAGAIN))
            sendNextPacket();
        else
            noteFailure();
    }
    return nullptr;
}

void FrameDecoder::sendNextPacket()
{
    const int status = m_container.readPacket(*m_packet);
    if (status == AVERROR_EOF) {
        m_isDraining = true;
        avcodec_send_packet(m_codec.get(), nullptr);
        return;
    }
    if (status < 0)
        return noteFailure();
    // An empty packet would tell the codec that the file has ended.
    if (m_packet->size == 0)
        return;
    correctVorbisPadding();
    if (!m_firstPacketTime)
        m_firstPacketTime = toSeconds(m_packet->pts);
    m_foundDamage |= (m_packet->flags & AV_PKT_FLAG_CORRUPT) != 0;
    if (avcodec_send_packet(m_codec.get(), m_packet.get()) < 0)
        noteFailure();
}

/// The first packet of Vorbis gives no samples, so it belongs before time 0. In a file short enough for one Ogg page
/// FFmpeg puts it at 0, and then takes as many real samples at the end for padding.
void FrameDecoder::correctVorbisPadding()
{
    if (m_codec->codec_id != AV_CODEC_ID_VORBIS || !m_container.is("ogg"))
        return;
    if (!m_firstPacketTime && m_packet->pts == 0)
        m_falsePadding = m_packet->duration;
    if (std::uint8_t* skips = av_packet_get_side_data(m_packet.get(), AV_PKT_DATA_SKIP_SAMPLES, nullptr)) {
        std::uint8_t* atEnd = skips + sizeof(quint32);
        qToLittleEndian<quint32>(std::max<std::int64_t>(qFromLittleEndian<quint32>(atEnd) - m_falsePadding, 0), atEnd);
    }
}

void FrameDecoder::noteFailure()
{
    m_foundDamage = true;
    ++m_failuresInARow;
    if (!m_expectedTime && m_firstPacketTime)
        m_expectedTime = std::max(*m_firstPacketTime, 0.0);
}

void FrameDecoder::measureLoss()
{
    const double rate = m_frame->sample_rate;
    const std::optional<double> stamped = toSeconds(m_frame->pts);
    const double jump = stamped && m_expectedTime ? *stamped - *m_expectedTime : 0;
    // A FLAC frame states the number of its first sample.
    const bool isCertain = m_failuresInARow > 0 || m_container.is("flac");
    const double jitter = isCertain ? 0.5 / rate : std::max(timestampJitterSeconds, timestampJitterSamples / rate);
    m_secondsLost = jump > jitter ? jump : 0;
    m_foundDamage |= m_secondsLost > 0;

    if (stamped)
        m_expectedTime = stamped;
    if (m_expectedTime)
        *m_expectedTime += m_frame->nb_samples / rate;
}

std::optional<double> FrameDecoder::toSeconds(std::int64_t timestamp) const
{
    if (timestamp == AV_NOPTS_VALUE)
        return std::nullopt;
    return static_cast<double>(timestamp) * av_q2d(m_container.track().time_base);
}

} // namespace earmark
