#include "workflows/prediction_cache.h"

#include "base/disk_cache.h"
#include "base/error.h"
#include "base/files.h"
#include "workflows/audio_links.h"
#include "workflows/detector.h"
#include "workflows/encoding_cache.h"
#include "workflows/engine_loader.h"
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

void store(const ModelInfo& model, const Recording& recording, std::vector<ScoreLevel> levels)
{
    // Resampling can round the length up into one more frame.
    levels.resize(frameCountOf(model, recording) * model.classes.size());
    writeAtomically(cache().pathFor(keyOf(model, recording)), bytesOf(levels));
}

FrameMatrix<float> columnsOf(const FrameMatrix<float>& matrix, int first, int count)
{
    FrameMatrix<float> part(matrix.frames(), count);
    for (std::int64_t frame = 0; frame < part.frames(); ++frame)
        std::copy_n(&matrix.at(frame, first), count, &part.at(frame, 0));
    return part;
}

void scoreAudio(const Detector& detector, const std::vector<const Recording*>& recordings, Reporter& reporter)
{
    const ModelInfo& model = detector.info();
    const auto classCount = static_cast<int>(model.classes.size());
    QStringList paths;
    for (const Recording* recording : recordings)
        paths.append(recording->path);

    std::optional<std::size_t> current;
    std::optional<EncodingWriter> encoding;
    FrameMatrix<ScoreLevel> levels;
    const auto sink = [&](std::size_t file, const FrameMatrix<float>& columns, bool isLast, double /*duration*/) {
        if (std::exchange(current, file) != file) {
            encoding.emplace(model, *recordings[file]);
            levels = {};
        }
        levels.append(toLevels(columnsOf(columns, 0, classCount)).values);
        encoding->append(columnsOf(columns, classCount, columns.width - classCount));
        if (!isLast)
            return;
        encoding->finish();
        store(model, *recordings[file], std::move(levels.values));
    };
    trimEncodingCache();
    detector.showing({encodingLayer}).scoreFiles(paths, sink, reporter);
}

void scoreEncodings(const Detector& detector, const std::vector<const Recording*>& recordings, Reporter& reporter)
{
    const ModelInfo& model = detector.info();
    const Architecture rest = model.architecture.afterEncoder(CachedEncoding(model, *recordings.front()).width());
    const auto scorer = loadEngine().makeScorer(rest, static_cast<int>(model.classes.size()),
                                                withoutEncoder(detector.model().weights), detector.compute());
    ScoringPipeline pipeline(*scorer, rest);
    for (std::size_t index = 0; index < recordings.size(); ++index) {
        reporter.progress(QObject::tr("Detecting"),
                          static_cast<double>(index) / static_cast<double>(recordings.size()));
        CachedEncoding source(model, *recordings[index]);
        pipeline.add(source, [&, index, levels = FrameMatrix<ScoreLevel>()](const FrameMatrix<float>& scores,
                                                                            bool isLast) mutable {
            levels.append(toLevels(scores).values);
            if (isLast)
                store(model, *recordings[index], std::move(levels.values));
        });
    }
    pipeline.finish();
    reporter.progress(QObject::tr("Detecting"), 1);
}

} // namespace

bool hasCachedScores(const ModelInfo& model, const Recording& recording)
{
    return QFileInfo(cache().pathFor(keyOf(model, recording))).size() ==
           frameCountOf(model, recording) * model.classes.size();
}

void cacheScores(const Detector& detector, const std::vector<Recording>& recordings, Reporter& reporter)
{
    const ModelInfo& model = detector.info();
    // Only compact encodes the silence after a recording as zeros, so only its scores come out the same either way.
    const bool canSkipEncoder = model.architecture.frontEnd == FrontEndKind::FittedMel;
    std::vector<const Recording*> encoded;
    std::vector<const Recording*> unheard;
    for (const Recording& recording : recordings) {
        try {
            const bool hasEncoding = hasCachedEncoding(model, recording);
            if (hasEncoding && hasCachedScores(model, recording))
                continue;
            if (hasEncoding && canSkipEncoder) {
                encoded.push_back(&recording);
                continue;
            }
            requireUnchangedAudio(recording);
            unheard.push_back(&recording);
        } catch (const Error& error) {
            reporter.failure(error.message());
        }
    }
    if (!encoded.empty())
        scoreEncodings(detector, encoded, reporter);
    if (!unheard.empty())
        scoreAudio(detector, unheard, reporter);
    if (!encoded.empty() || !unheard.empty())
        cache().trim();
}

std::optional<Prediction> cachedPrediction(const ModelInfo& model, const Recording& recording,
                                           const std::vector<SoundClass>& classes)
{
    FrameMatrix<ScoreLevel> levels(frameCountOf(model, recording), static_cast<int>(model.classes.size()));
    if (!cache().read(keyOf(model, recording), std::as_writable_bytes(std::span(levels.values))))
        return std::nullopt;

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
