#include "runs/clip_loading.h"

#include "base/disk_cache.h"
#include "base/error.h"
#include "base/files.h"
#include "base/ordered_tasks.h"
#include "synthesis/augmentation.h"
#include "workflows/audio_links.h"

#include <QCryptographicHash>

namespace earmark {
namespace {

constexpr int longestPieceSeconds = 30;
constexpr int variantsOfEachKind = 2;
constexpr qint64 cacheBytes = qint64{8} << 30;

struct Variant {
    Augmentation augmentation;
    std::int64_t firstRow;
    std::int64_t frames;
};

/// As much of a clip as is decoded and augmented at once.
struct Piece {
    FrameSpan frames; ///< In the recording
    std::int64_t firstRow;
    std::vector<Variant> variants;
};

const DiskCache& cache()
{
    static const DiskCache augmentedFeatures("augmented", cacheBytes);
    return augmentedFeatures;
}

/// The turn, and not the run's seed, decides, so that all runs share the cache.
std::vector<Augmentation> augmentationsOfTurn(std::size_t turn)
{
    std::map<Augmentation::Kind, std::vector<Augmentation>> byKind;
    for (const Augmentation& augmentation : paperAugmentations())
        byKind[augmentation.kind].push_back(augmentation);
    std::vector<Augmentation> chosen;
    for (const auto& [kind, all] : byKind) {
        // The amounts are in order, so this takes one from each half.
        const std::size_t stride = std::max<std::size_t>(1, all.size() / variantsOfEachKind);
        for (std::size_t index = turn % stride; index < all.size(); index += stride)
            chosen.push_back(all[index]);
        turn /= stride;
    }
    return chosen;
}

class PieceLoader {
public:
    PieceLoader(FeatureStore& store, std::shared_ptr<const Recording> recording)
        : m_store(store), m_frontEnd(*store.frontEnd()), m_recording(std::move(recording))
    {
    }

    SampleSpan samplesFor(const Piece& piece) const { return m_frontEnd.samplesFor(piece.frames); }

    void load(const Piece& piece, std::span<const float> samples) const
    {
        const auto first = samplesFor(piece).start;
        m_store.write(piece.firstRow, m_frontEnd.compute(piece.frames, samples, first).values);

        const Architecture& architecture = m_frontEnd.architecture();
        const auto at = [&](std::int64_t frame) { return frame * architecture.sampleRate / architecture.frameRate; };
        const auto own = samples.subspan(at(piece.frames.start) - first, at(piece.frames.end) - at(piece.frames.start));
        for (const Variant& variant : piece.variants)
            m_store.write(variant.firstRow, featuresOf(variant, piece.frames, own).values);
    }

private:
    QString cacheKey(const Augmentation& augmentation, FrameSpan frames) const
    {
        const Architecture& architecture = m_frontEnd.architecture();
        QByteArray text = m_recording->fingerprint;
        for (const double value : std::initializer_list<double>{
                 static_cast<double>(frames.start), static_cast<double>(frames.end), 1.0 * architecture.sampleRate,
                 1.0 * architecture.windowLength, 1.0 * architecture.frameRate, 1.0 * architecture.frameValues,
                 1.0 * architecture.lowestHertz, 1.0 * architecture.highestHertz,
                 static_cast<double>(augmentation.kind), augmentation.amount})
            text += ' ' + QByteArray::number(value, 'g', QLocale::FloatingPointShortest);
        return QCryptographicHash::hash(text, QCryptographicHash::Md5).toHex();
    }

    FrameMatrix<float> featuresOf(const Variant& variant, FrameSpan frames, std::span<const float> samples) const
    {
        const QString key = cacheKey(variant.augmentation, frames);
        FrameMatrix<float> features(variant.frames, m_frontEnd.architecture().frameValues);
        if (cache().read(key, std::as_writable_bytes(std::span(features.values))))
            return features;
        features = m_frontEnd.compute({0, variant.frames},
                                      augmented(samples, m_frontEnd.architecture().sampleRate, variant.augmentation));
        writeAtomically(cache().pathFor(key), bytesOf(features.values));
        return features;
    }

    FeatureStore& m_store;
    const FrontEnd& m_frontEnd;
    std::shared_ptr<const Recording> m_recording;
};

struct LoadingPlan {
    std::vector<std::pair<std::shared_ptr<const Recording>, std::vector<Piece>>> recordings;
    std::vector<Clip> variants;
    std::int64_t frames = 0;
};

LoadingPlan planLoading(std::vector<Clip>& clips, bool augments, FeatureStore& store)
{
    LoadingPlan plan;
    std::size_t turn = 0;
    for (Clip& clip : clips) {
        store.reserve(clip);
        plan.frames += clip.frames;
        if (plan.recordings.empty() || plan.recordings.back().first != clip.recording)
            plan.recordings.push_back({clip.recording, {}});
        for (const FrameSpan& part :
             evenParts({0, clip.frames}, longestPieceSeconds * store.architecture().frameRate)) {
            Piece piece{{clip.firstFrame + part.start, clip.firstFrame + part.end}, clip.firstRow + part.start, {}};
            for (const auto& augmentation : augments ? augmentationsOfTurn(turn++) : std::vector<Augmentation>()) {
                Clip& variant = plan.variants.emplace_back(clip.excerpt(part, timeScale(augmentation)));
                store.reserve(variant);
                piece.variants.push_back({augmentation, variant.firstRow, variant.frames});
            }
            plan.recordings.back().second.push_back(std::move(piece));
        }
    }
    return plan;
}

} // namespace

std::vector<Clip> loadClips(std::vector<Clip>& clips, bool augments, FeatureStore& store, const QString& activity,
                            Reporter& reporter)
{
    LoadingPlan plan = planLoading(clips, augments, store);
    for (const auto& [recording, pieces] : plan.recordings)
        requireUnchangedAudio(*recording);

    std::int64_t framesDone = 0;
    OrderedTasks tasks;
    for (const auto& [recording, pieces] : plan.recordings) {
        const PieceLoader loader(store, recording);
        // A file that is read in one go is decoded by its task, and the others here, since decoding goes in order.
        std::optional<AudioFeatures> audio;
        if (pieces.size() > 1 || pieces.front().frames.start > 0)
            audio.emplace(recording->path, store.frontEnd());
        for (const Piece& piece : pieces) {
            auto samples = audio ? audio->readSamples(loader.samplesFor(piece)) : std::vector<float>();
            tasks.submit([&, loader, path = recording->path, samples = std::move(samples)]() mutable {
                if (samples.empty())
                    samples = AudioFeatures(path, store.frontEnd()).readSamples(loader.samplesFor(piece));
                loader.load(piece, samples);
                return OrderedTasks::Continuation([&] {
                    if (reporter.wantsStop())
                        throw Cancelled();
                    framesDone += piece.frames.length();
                    reporter.progress(activity, static_cast<double>(framesDone) / static_cast<double>(plan.frames));
                });
            });
        }
    }
    tasks.finish();
    if (augments)
        cache().trim();
    return std::move(plan.variants);
}

} // namespace earmark
