#include "audio/announced_length.h"

#include <QByteArrayList>

#include <cmath>

namespace earmark {
namespace {

using Trust = AnnouncedLength::Trust;

double secondsOf(const AVStream& track)
{
    return track.duration > 0 ? static_cast<double>(track.duration) * av_q2d(track.time_base) : 0;
}

/// Apple's encoders state the delay, the padding and the true length as hexadecimal fields of one tag.
double appleGaplessSeconds(const Container& container)
{
    const AVDictionaryEntry* tag = av_dict_get(container.format().metadata, "iTunSMPB", nullptr, 0);
    if (!tag)
        return 0;
    const qint64 samples = QByteArray(tag->value).simplified().split(' ').value(3).toLongLong(nullptr, 16);
    return static_cast<double>(samples) * av_q2d(container.track().time_base);
}

/// FFmpeg drops the delay of an MP4 track, but not in all versions its padding. The edit list marks the end, though
/// often in milliseconds; the track's own duration is in samples, but some encoders count the padding in.
double mp4Seconds(const Container& container, double firstPacketTime)
{
    const double edited = secondsOf(container.track());
    const double tagged = appleGaplessSeconds(container);
    if (tagged > 0 && tagged < edited + editListRoundingSeconds)
        return tagged;
    const Container unedited(container.path(), Container::EditList::Ignore);
    const double whole = secondsOf(unedited.track()) + std::min(firstPacketTime, 0.0);
    return std::abs(whole - edited) < editListRoundingSeconds ? whole : edited;
}

} // namespace

AnnouncedLength announcedLength(const Container& container, const FrameDecoder& decoder)
{
    const double firstPacketTime = decoder.firstPacketTime();
    const AVFormatContext& format = container.format();
    const double trackSeconds = secondsOf(container.track());
    if (container.is("mov") && trackSeconds > 0)
        return {mp4Seconds(container, firstPacketTime), Trust::Exact};
    if (trackSeconds > 0) {
        // Elsewhere the duration may be derived from a bit rate, or count from another zero than the first sample.
        const bool isCounted = container.is("flac") || container.is("mp3") || container.is("wv") || container.is("ape");
        return {trackSeconds, isCounted ? Trust::Rounded : Trust::Guess};
    }
    if (format.duration > 0) {
        const bool isOfThisTrack = container.is("matroska") && format.nb_streams == 1;
        return {static_cast<double>(format.duration) / AV_TIME_BASE - (isOfThisTrack ? firstPacketTime : 0),
                isOfThisTrack ? Trust::Rounded : Trust::Guess};
    }
    if (decoder.bitRate() > 0 && format.nb_streams == 1)
        return {8 * static_cast<double>(container.fileSize()) / static_cast<double>(decoder.bitRate()), Trust::Guess};
    return {};
}

} // namespace earmark
