#pragma once

#include "audio/ffmpeg_handles.h"

#include <QFile>

namespace earmark {

/// A file whose header FFmpeg has read, and its audio track. FFmpeg sees the bytes of this one file and not its name,
/// and can open nothing else. Not thread-safe.
class Container {
public:
    enum class EditList { Apply, Ignore };

    /// Throws an Error if the file has no audio track.
    explicit Container(const QString& path, EditList editList = EditList::Apply);

    const QString& path() const { return m_path; }
    std::int64_t fileSize() const { return m_file.size(); }
    const AVFormatContext& format() const { return *m_format; }
    const AVStream& track() const { return *m_track; }

    /// Takes FFmpeg's short name of a format.
    bool is(const char* formatName) const;

    /// The byte at which FFmpeg stood once it had read the header.
    std::int64_t headerEnd() const { return m_headerEnd; }

    /// Reads the track's next packet, and returns 0 or FFmpeg's error code. Throws an Error if the disk fails.
    int readPacket(AVPacket& packet);

    /// Returns how many bytes it read, which is fewer only at the end. Does not disturb readPacket().
    std::int64_t readBytes(std::int64_t offset, void* bytes, std::int64_t count);

    /// For fields of a header. Bytes past the end are zero.
    QByteArray bytesAt(std::int64_t offset, qsizetype count);

private:
    static int readForFfmpeg(void* self, std::uint8_t* bytes, int count);
    static std::int64_t seekForFfmpeg(void* self, std::int64_t offset, int whence);

    std::int64_t tryToRead(std::int64_t offset, void* bytes, std::int64_t count);
    void throwIfReadingFailed();
    const AVInputFormat* recogniseFormat();
    void readHeader(EditList editList);
    void chooseTrack();

    QString m_path;
    QFile m_file;
    QString m_readFailure; ///< Kept for later, as an exception must not pass through FFmpeg
    std::int64_t m_ffmpegOffset = 0;
    std::int64_t m_headerEnd = 0;
    FfmpegHandle<AVIOContext> m_input;
    FfmpegHandle<AVFormatContext> m_format;
    AVStream* m_track = nullptr;
};

} // namespace earmark
