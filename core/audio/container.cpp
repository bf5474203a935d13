#include "audio/container.h"

#include "audio/local_path.h"
#include "base/error.h"
#include "base/files.h"

#include <QFileInfo>

#include <span>
#include <utility>

extern "C" {
#include <libavutil/avstring.h>
}

namespace earmark {
namespace {

// Formats that hold their own audio. Playlists, concat scripts and stream descriptions are left out on purpose.
constexpr const char* selfContainedFormats =
    "aac,ac3,aiff,amr,ape,asf,au,avi,caf,eac3,flac,flv,matroska,mov,mp3,mpeg,mpegts,nistsphere,ogg,w64,wav,wv";

// FFmpeg gives this score to any bytes in which a single frame header happens to occur.
constexpr int scoreByChance = 1;

int refuseToOpen(AVFormatContext* /*format*/, AVIOContext** /*input*/, const char* /*url*/, int /*flags*/,
                 AVDictionary** /*options*/)
{
    return AVERROR(EPERM);
}

AVStream* findAudioTrack(const AVFormatContext& format)
{
    const auto rank = [](const AVStream* track) {
        return std::pair(avcodec_find_decoder(track->codecpar->codec_id) != nullptr,
                         (track->disposition & AV_DISPOSITION_DEFAULT) != 0);
    };
    AVStream* best = nullptr;
    for (AVStream* track : std::span(format.streams, format.nb_streams)) {
        if (track->codecpar->codec_type == AVMEDIA_TYPE_AUDIO && (!best || rank(track) > rank(best)))
            best = track;
    }
    return best;
}

} // namespace

Container::Container(const QString& path, EditList editList) : m_path(path), m_file(localPath(path))
{
    silenceFfmpeg();
    // Opening a pipe would wait for a writer.
    if (const QFileInfo info(m_file); info.exists() && !info.isFile() && !info.isDir())
        throw Error(path, QObject::tr("is a pipe or a device, not a file"));
    openForReading(m_file);
    if (m_file.size() == 0)
        throw Error(path, QObject::tr("is empty"));

    constexpr int bufferBytes = 1 << 16;
    m_input = adopt(avio_alloc_context(static_cast<std::uint8_t*>(av_malloc(bufferBytes)), bufferBytes, 0, this,
                                       readForFfmpeg, nullptr, seekForFfmpeg));
    readHeader(editList);
    chooseTrack();
}

bool Container::is(const char* formatName) const
{
    return av_match_name(formatName, m_format->iformat->name) != 0;
}

int Container::readPacket(AVPacket& packet)
{
    int status = 0;
    do {
        av_packet_unref(&packet);
        status = av_read_frame(m_format.get(), &packet);
        throwIfReadingFailed();
    } while (status >= 0 && packet.stream_index != m_track->index);
    return std::min(status, 0);
}

std::int64_t Container::readBytes(std::int64_t offset, void* bytes, std::int64_t count)
{
    const std::int64_t read = tryToRead(offset, bytes, count);
    throwIfReadingFailed();
    return read;
}

QByteArray Container::bytesAt(std::int64_t offset, qsizetype count)
{
    QByteArray bytes(count, '\0');
    readBytes(offset, bytes.data(), count);
    return bytes;
}

int Container::readForFfmpeg(void* self, std::uint8_t* bytes, int count)
{
    auto& container = *static_cast<Container*>(self);
    const std::int64_t read = container.tryToRead(container.m_ffmpegOffset, bytes, count);
    if (read <= 0)
        return read == 0 ? AVERROR_EOF : AVERROR(EIO);
    container.m_ffmpegOffset += read;
    return static_cast<int>(read);
}

std::int64_t Container::seekForFfmpeg(void* self, std::int64_t offset, int whence)
{
    auto& container = *static_cast<Container*>(self);
    if (whence == AVSEEK_SIZE)
        return container.fileSize();
    // FFmpeg makes its other seeks absolute before they arrive here.
    if (whence != SEEK_SET || offset < 0)
        return AVERROR(EINVAL);
    return container.m_ffmpegOffset = offset;
}

std::int64_t Container::tryToRead(std::int64_t offset, void* bytes, std::int64_t count)
{
    if (offset >= fileSize())
        return 0;
    const bool positioned = m_file.pos() == offset || m_file.seek(offset);
    const std::int64_t read = positioned ? m_file.read(static_cast<char*>(bytes), count) : -1;
    if (read < 0)
        m_readFailure = QObject::tr("cannot be read (%1)").arg(m_file.errorString());
    return read;
}

void Container::throwIfReadingFailed()
{
    if (!m_readFailure.isEmpty())
        throw Error(m_path, std::exchange(m_readFailure, {}));
}

const AVInputFormat* Container::recogniseFormat()
{
    const AVInputFormat* format = nullptr;
    const int score = av_probe_input_buffer2(m_input.get(), &format, "", nullptr, 0, 0);
    throwIfReadingFailed();
    // An MP3 of very few frames scores no better, but its tag gives it away.
    const bool isRecognised = format && (score > scoreByChance || bytesAt(0, 3) == "ID3");
    if (!isRecognised || av_match_list(format->name, selfContainedFormats, ',') <= 0)
        throw Error(m_path, QObject::tr("is not audio, or not in a format that Earmark reads"));
    return format;
}

void Container::readHeader(EditList editList)
{
    const AVInputFormat* kind = recogniseFormat();
    AVFormatContext* format = adopt(avformat_alloc_context()).release();
    format->pb = m_input.get();
    format->io_open = refuseToOpen;
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "none", 0);
    av_dict_set_int(&options, "ignore_editlist", editList == EditList::Ignore, 0);
    const int status = avformat_open_input(&format, "", kind, &options); // Frees the context if it fails
    av_dict_free(&options);
    m_format.reset(format);
    throwIfReadingFailed();
    if (status < 0)
        throw Error(m_path, QObject::tr("has a damaged or incomplete header"));
    m_headerEnd = avio_tell(m_input.get());
}

void Container::chooseTrack()
{
    // Probing decodes packets, which is slow, so it is kept for formats whose header does not list the tracks.
    if ((m_format->ctx_flags & AVFMTCTX_NOHEADER) != 0) {
        avformat_find_stream_info(m_format.get(), nullptr);
        throwIfReadingFailed();
    }
    m_track = findAudioTrack(*m_format);
    if (!m_track)
        throw Error(m_path, QObject::tr("has no audio track"));
    for (AVStream* track : std::span(m_format->streams, m_format->nb_streams))
        track->discard = track == m_track ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
}

} // namespace earmark
