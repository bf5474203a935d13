#pragma once

#include "playback/playback_stream.h"
#include "support/media_files.h"
#include "support/test_support.h"

#include <QDeadlineTimer>
#include <QTemporaryDir>

#include <thread>

namespace earmark::test {

/// A stream with its feeder running, and the test in the place of the device.
struct Playing {
    static constexpr int deviceRate = 48000;

    Playing(const std::vector<float>& samples, int rate, const PlayRequest& request, int outputRate = deviceRate)
        : source(std::make_shared<SampleSource>(writeFile(folder.filePath("a.wav"), floatWav(samples, rate)))),
          stream(source, request, outputRate)
    {
    }

    Playing(std::shared_ptr<SampleSource> shared, const PlayRequest& request)
        : source(std::move(shared)), stream(source, request, source->sampleRate())
    {
    }

    ~Playing() { stream.stop(); }

    /// Adds at most so many samples to what was heard, and returns them.
    std::vector<float> listen(std::size_t most = 10'000'000)
    {
        const auto before = std::ssize(heard);
        const QDeadlineTimer deadline(60'000);
        while (most > 0 && !stream.isExhausted() && !stream.isStopped() && !deadline.hasExpired()) {
            std::vector<float> piece(std::min<std::size_t>(777, most));
            piece.resize(stream.take(piece));
            heard.insert(heard.end(), piece.begin(), piece.end());
            most -= piece.size();
            if (piece.empty())
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return {heard.begin() + before, heard.end()};
    }

    QTemporaryDir folder;
    std::shared_ptr<SampleSource> source;
    PlaybackStream stream;
    std::vector<float> heard;
    std::jthread feeder{&PlaybackStream::feed, &stream};
};

/// All that the device gets of a whole recording.
inline std::vector<float> hearAll(const std::vector<float>& samples, int rate, PlayRequest request)
{
    request.span = {0, std::ssize(samples)};
    return Playing(samples, rate, request).listen();
}

} // namespace earmark::test
