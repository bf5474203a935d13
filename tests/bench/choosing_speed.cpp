// choosing_speed [RECORDINGS] [SECONDS] [WIDTH]
// Times the search for similar sounds and the review queue on a made-up index at 40 frames a second. The default is ten
// hours of five-second files, as wide as a model's encodings. The spectrum at 48 kHz has 79 columns.

#include "peak_memory.h"
#include "support/scored_project.h"
#include "synthesis/random.h"
#include "teaching/index_file.h"
#include "teaching/review_queue.h"
#include "teaching/similar_sounds.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <ctime>

using namespace earmark;
using namespace earmark::test;

namespace {

/// Each quarter of a second holds one of many sounds, at a level of its own.
void fillIndex(const std::vector<Recording>& recordings, int width)
{
    constexpr int soundFrames = 10;
    constexpr int soundCount = 5000;
    Random random(1);
    FrameMatrix<float> sounds(std::int64_t{soundCount} * soundFrames, width);
    std::ranges::generate(sounds.values, [&] { return static_cast<float>(random.between(-1, 1)); });
    for (const Recording& recording : recordings) {
        IndexFile file(recording, std::nullopt);
        for (std::int64_t frame = 0; frame < file.frames(); frame += soundFrames) {
            FrameMatrix<float> rows(0, width);
            rows.append(sounds.rows(random.whole(0, soundCount - 1) * soundFrames, soundFrames));
            const auto level = static_cast<float>(std::exp(random.normal(0, 1)));
            std::ranges::transform(rows.values, rows.values.begin(), [=](float value) { return level * value; });
            file.append(rows);
        }
        file.save();
    }
}

void timed(const QString& name, const std::function<std::size_t()>& work)
{
    QElapsedTimer clock;
    clock.start();
    const std::clock_t start = std::clock();
    const std::size_t results = work();
    std::printf("%-24s %4zu results %6.2f s, of the processor %6.2f s\n", qPrintable(name), results,
                static_cast<double>(clock.elapsed()) / 1000,
                static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const QTemporaryDir cacheFolder;
    qputenv("XDG_CACHE_HOME", cacheFolder.path().toUtf8());

    const ScoredProject made(words.value(1, "7200").toInt(), {}, words.value(2, "5").toInt(), Split::Train);
    const std::vector<Recording> recordings = made.project.recordings();
    fillIndex(recordings, words.value(3, "128").toInt());
    for (const double seconds : {0.05, 0.4, 3.0, 60.0}) {
        const SoundExample example{recordings.front().id, recordings.front().samples({1, 1 + seconds})};
        if (1 + seconds <= recordings.front().duration())
            timed(QString("Similar to %1 s").arg(seconds),
                  [&] { return findSimilarSounds(example, recordings, std::nullopt, 100).size(); });
    }
    timed("Queue", [&] { return pickPassages(made.project, std::nullopt, {}).size(); });
    std::printf("Peak memory: %d MB\n", peakMegabytes(QCoreApplication::applicationPid()));
}
