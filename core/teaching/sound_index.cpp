#include "teaching/sound_index.h"

#include "teaching/index_file.h"
#include "teaching/part_reporter.h"
#include "teaching/spectrum_index.h"
#include "workflows/detector.h"
#include "workflows/encoding_cache.h"
#include "workflows/prediction_cache.h"

#include <QSet>

namespace earmark {
namespace {

/// Few enough for their encodings to stay in the cache until they are read.
constexpr std::int64_t framesPerGroup = 500'000;

void indexEncoding(const Recording& recording, const ModelInfo& model)
{
    IndexFile file(recording, model);
    if (file.exists())
        return;
    for (const FrameSpan& stretch : file.backgroundStretches()) {
        auto rows = cachedEncoding(model, recording, stretch);
        if (!rows)
            return;
        const std::vector<float> background = columnQuantiles(*rows, 0.5);
        for (std::int64_t frame = 0; frame < rows->frames(); ++frame)
            std::ranges::transform(rows->rows(frame, 1), background, &rows->at(frame, 0), std::minus());
        file.append(*rows);
    }
    file.save();
}

void indexEncodings(const std::vector<Recording>& recordings, const Detector& detector, Reporter& reporter)
{
    std::vector<std::vector<Recording>> groups;
    std::int64_t frames = 0;
    for (const Recording& recording : recordings) {
        const std::int64_t own = IndexFile(recording, detector.info()).frames();
        frames += own;
        if (groups.empty() || frames > framesPerGroup) {
            groups.emplace_back();
            frames = own;
        }
        groups.back().push_back(recording);
    }
    for (int index = 0; index < std::ssize(groups); ++index) {
        PartReporter part(reporter, QObject::tr("Indexing"), index, static_cast<int>(groups.size()));
        cacheScores(detector, groups[index], part);
        for (const Recording& recording : groups[index])
            indexEncoding(recording, detector.info());
    }
}

} // namespace

bool isIndexed(const Recording& recording, const std::optional<ModelInfo>& model)
{
    return IndexFile(recording, model).exists();
}

void buildIndex(const std::vector<Recording>& recordings, const QString& modelPath, const ComputeSettings& compute,
                Reporter& reporter)
{
    const auto model = modelPath.isEmpty() ? std::nullopt : std::optional(readModelInfo(modelPath));
    std::vector<Recording> missing;
    QSet<QByteArray> seen;
    for (const Recording& recording : recordings) {
        const bool isReady = isIndexed(recording, model) && (!model || hasCachedScores(*model, recording));
        if (!isReady && !seen.contains(recording.fingerprint))
            missing.push_back(recording);
        seen.insert(recording.fingerprint);
    }
    if (missing.empty())
        return;

    for (const Recording& recording : recordings)
        IndexFile(recording, model).markUsed();
    if (model)
        indexEncodings(missing, Detector(modelPath, compute), reporter);
    else
        indexSpectra(missing, reporter);
    IndexFile::trimCache();
}

} // namespace earmark
