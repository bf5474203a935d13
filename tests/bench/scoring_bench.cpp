// scoring_bench [RECORDINGS] [SECONDS] [CLASSES]
// Times what the pages of scores compute, from made-up frame scores in the cache. The default is ten hours.

#include "peak_memory.h"
#include "scoring/class_curves.h"
#include "scoring/confusion.h"
#include "scoring/score_sheet.h"
#include "support/scored_project.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

using namespace earmark;
using namespace earmark::test;

namespace {

/// Each class has a 2 s event every 20 s or so. Its scores wander, so that there are errors and hardly any ties.
void fillRecording(const ScoredProject& made, const FrameScoreCache& cache, const Recording& recording, Edit& labels)
{
    constexpr int eventFrames = 2 * ScoredProject::frameRate;
    std::mt19937 random(recording.id);
    std::normal_distribution<float> normal;
    FrameMatrix<float> scores = cache.read(recording);
    for (int column = 0; column < scores.width; ++column) {
        float noise = 0;
        bool isPresent = false;
        for (std::int64_t frame = 0; frame < scores.frames(); ++frame) {
            if (frame % eventFrames == 0) {
                isPresent = random() % 10 == 0;
                const double start = static_cast<double>(frame) / ScoredProject::frameRate;
                if (isPresent)
                    labels.added.events.push_back(
                        made.eventAt(static_cast<int>(recording.id - 1), column, {start, start + 2}));
            }
            noise = 0.98F * noise + 0.3F * normal(random);
            scores.at(frame, column) = 1 / (1 + std::exp((isPresent ? -1.5F : 4.0F) - noise));
        }
    }
    cache.write(recording, scores);
}

auto timed(const char* name, const auto& work)
{
    QElapsedTimer clock;
    clock.start();
    auto result = work();
    std::printf("%-32s %6.2f s\n", name, static_cast<double>(clock.elapsed()) / 1000);
    return result;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const auto argument = [](int index, const char* usual) {
        return QCoreApplication::arguments().value(index, usual).toInt();
    };
    const QTemporaryDir cacheFolder;
    qputenv("XDG_CACHE_HOME", cacheFolder.path().toUtf8());

    QStringList classes;
    while (classes.size() < argument(3, "20"))
        classes.append(QString("class %1").arg(classes.size(), 4));
    ScoredProject made(argument(1, "600"), classes, argument(2, "60"));
    const FrameScoreCache cache = made.model("m", {}, classes);
    Edit labels;
    for (const Recording& recording : made.project.recordings())
        fillRecording(made, cache, recording, labels);
    made.project.apply(labels);
    std::printf("%zu events\n", labels.added.events.size());

    Reporter reporter;
    const ScoredSplit scored = timed("Reading, for any page", [&] {
        return ScoredSplit(readTimedReference(made.project, Split::Validation, {}), cache, reporter);
    });
    timed("Table without intervals", [&] { return scoreModel(scored, {.resampling = {0}}, reporter); });
    timed("Table with intervals", [&] { return scoreModel(scored, {}, reporter); });
    timed("ROC and precision-recall", [&] { return classCurves(scored, reporter); });
    timed("PSDS1 and PSDS2", [&] { return psdsOf(scored, reporter); });
    timed("Matrix of 50 ms segments", [&] { return confusionOf(scored.comparison(), 0.05); });
    timed("Places", [&] { return placesOf(scored); });
    std::printf("Peak memory: %d MB\n", peakMegabytes(QCoreApplication::applicationPid()));
}
