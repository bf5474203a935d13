#include "workflows/prediction_cache.h"

#include "base/disk_cache.h"
#include "base/error.h"
#include "base/files.h"
#include "workflows/audio_links.h"
#include "workflows/detector.h"
#include "workflows/frame_targets.h"
#include "workflows/model_classes.h"

#include <QFileInfo>

#include <numeric>

namespace earmark {
namespace {

constexpr qint64 cacheBytes = qint64{2} << 30;

const DiskCache& cache()
{
    static const DiskCache scores("scores", cacheBytes);
    return scores;
}

QString keyOf(const ModelInfo& model, const Recording& recording)
{
    return QString::fromLatin1(model.checksum + '-' + QByteArray::fromHex(recording.fingerprint).toHex());
}

std::int64_t framesOf(const ModelInfo& model, const Recording& recording)
{
    return framesWithin(SampleSpans({recording.whole()}), recording, model.architecture.frameRate).length();
}

} // namespace

bool hasCachedScores(const ModelInfo& model, const Recording& recording)
{
    return QFileInfo(cache().pathFor(keyOf(model, recording))).size() ==
           framesOf(model, recording) * model.classes.size();
}

void cacheScores(const Detector& detector, const std::vector<Recording>& recordings, Reporter& reporter)
{
    const ModelInfo& model = detector.info();
    std::vector<const Recording*> missing;
    QStringList paths;
    for (const Recording& recording : recordings) {
        try {
            if (hasCachedScores(model, recording))
                continue;
            requireUnchangedAudio(recording);
            missing.push_back(&recording);
            paths.append(recording.path);
        } catch (const Error& error) {
            reporter.failure(error.message());
        }
    }

    std::map<std::size_t, QByteArray> unfinished;
    const auto sink = [&](std::size_t file, const FrameMatrix<float>& scores, bool isLast, double /*duration*/) {
        const auto levels = toLevels(scores).values;
        QByteArray& bytes = unfinished[file].append(reinterpret_cast<const char*>(levels.data()), std::ssize(levels));
        if (!isLast)
            return;
        // Resampling can round the length up into one more frame.
        bytes.resize(framesOf(model, *missing[file]) * model.classes.size(), 0);
        writeAtomically(cache().pathFor(keyOf(model, *missing[file])), bytes);
        unfinished.clear();
    };
    cache().trim();
    detector.scoreFiles(paths, sink, reporter);
    cache().trim();
}

std::optional<Prediction> cachedPrediction(const ModelInfo& model, const Recording& recording,
                                           const std::vector<SoundClass>& classes)
{
    FrameMatrix<ScoreLevel> levels(framesOf(model, recording), static_cast<int>(model.classes.size()));
    const qint64 bytes = std::ssize(levels.values);
    QFile file(cache().pathFor(keyOf(model, recording)));
    if (!file.open(QIODevice::ReadOnly) || file.size() != bytes ||
        file.read(reinterpret_cast<char*>(levels.values.data()), bytes) != bytes)
        return std::nullopt;
    cache().markUsed(keyOf(model, recording));

    Prediction prediction{.frameRate = model.architecture.frameRate, .modelChecksum = model.checksum};
    const PostProcessing postProcessing = adjustedPostProcessing(model, classes);
    const auto columns = modelColumns(model, classes);
    std::vector<Id> classIds(levels.width);
    for (std::size_t index = 0; index < classes.size(); ++index) {
        const int column = columns[index];
        if (column < 0)
            continue;
        classIds[column] = classes[index].id;
        ClassScores& scores = prediction.scores[classes[index].id];
        scores = {std::vector<ScoreLevel>(levels.frames()), postProcessing.thresholds[column]};
        for (std::int64_t frame = 0; frame < std::ssize(scores.levels); ++frame)
            scores.levels[frame] = levels.at(frame, column);
    }

    for (const FoundEvent& event : findEvents(levels, postProcessing)) {
        const Id classId = classIds[event.classIndex];
        if (classId == 0)
            continue;
        const auto own = prediction.scores[classId].levels.begin();
        const double sum = std::accumulate(own + event.frames.start, own + event.frames.end, 0.0);
        prediction.proposals.push_back(
            {classId, recording.samples(secondsOf(event.frames, prediction.frameRate, recording.duration())),
             sum / highestScoreLevel / static_cast<double>(event.frames.length())});
    }
    return prediction;
}

} // namespace earmark
