#include "runs/weak_labels.h"

#include "learning/montage_rendering.h"
#include "model/tagger.h"
#include "workflows/scoring_pipeline.h"

#include <cmath>
#include <numeric>

namespace earmark {
namespace {

constexpr std::int64_t framesPerRead = 1000;

} // namespace

SampleSpan samplesOf(const Clip& clip, int frameRate)
{
    return clip.recording->samples(
        secondsOf({clip.firstFrame, clip.firstFrame + clip.frames}, frameRate, clip.recording->duration()));
}

FrameSpans loudFrames(const Clip& clip, const FeatureStore& store)
{
    std::vector<double> energyBefore = {0};
    for (const FrameSpan& part : evenParts({0, clip.frames}, framesPerRead)) {
        const auto features = store.read(clip, part);
        for (std::int64_t frame = 0; frame < features.frames(); ++frame)
            energyBefore.push_back(energyBefore.back() + powerOf(features.rows(frame, 1), store.architecture()));
    }

    const int reach = store.architecture().frameRate / 4;
    std::vector<double> rms;
    for (std::int64_t frame = 0; frame < clip.frames; ++frame) {
        const FrameSpan window = FrameSpan{frame - reach, frame + reach + 1}.intersected({0, clip.frames});
        rms.push_back(
            std::sqrt((energyBefore[window.end] - energyBefore[window.start]) / static_cast<double>(window.length())));
    }
    const double mean = std::reduce(rms.begin(), rms.end()) / static_cast<double>(clip.frames);

    std::vector<FrameSpan> loud;
    for (std::int64_t frame = 0; frame < clip.frames; ++frame) {
        if (rms[frame] > mean)
            loud.push_back({frame, frame + 1});
    }
    // A clip that is level throughout must not turn its tags into absences.
    return loud.empty() ? clip.all() : FrameSpans(std::move(loud));
}

Clip withTagsOnFrames(Clip clip, const FrameSpans& active)
{
    for (ClassLabels& labels : clip.classes) {
        if (labels.tag == Target::Present)
            labels.present = labels.present.united(active.without(labels.absent));
        if (labels.tag != Target::Unknown)
            labels.absent = clip.all().without(labels.present);
        labels.tag = Target::Unknown;
    }
    return clip;
}

std::vector<PseudoLabel> findPseudoLabels(const std::vector<Clip>& unlabelled, const QStringList& classes,
                                          const FeatureStore& store, const Scorer& scorer, const PostProcessing& rule,
                                          Reporter& reporter)
{
    const int frameRate = store.architecture().frameRate;
    std::vector<PseudoLabel> labels;
    ScoringPipeline pipeline(scorer, store.architecture());
    for (const Clip& clip : unlabelled) {
        reporter.progress(QObject::tr("Tagging unlabelled audio"),
                          static_cast<double>(&clip - unlabelled.data()) / static_cast<double>(unlabelled.size()));
        StoredFeatures source(store, clip);
        pipeline.add(source,
                     [&, tagger = Tagger(static_cast<int>(classes.size()), frameRate),
                      events = PostProcessor(rule)](const FrameMatrix<float>& frameScores, bool isLast) mutable {
                         const auto levels = toLevels(frameScores);
                         tagger.add(levels);
                         events.add(levels);
                         if (!isLast)
                             return;
                         const auto scores = tagger.scores();
                         const auto tags = chooseTags(scores, events.finish(), rule);
                         for (int index = 0; index < std::ssize(scores); ++index) {
                             if (tags[index])
                                 labels.push_back({clip.recording->fingerprint, samplesOf(clip, frameRate),
                                                   classes[index], scores[index]});
                         }
                     });
    }
    pipeline.finish();
    return labels;
}

std::vector<Clip> pseudoLabelledClips(const std::vector<Clip>& unlabelled, const QStringList& classes,
                                      const std::vector<PseudoLabel>& labels, int frameRate)
{
    std::map<std::pair<QByteArray, SampleSpan>, QStringList> tagsByClip;
    for (const PseudoLabel& label : labels)
        tagsByClip[{label.fingerprint, label.span}].append(label.className);

    std::vector<Clip> tagged;
    for (const Clip& clip : unlabelled) {
        const auto found = tagsByClip.find({clip.recording->fingerprint, samplesOf(clip, frameRate)});
        if (found == tagsByClip.end())
            continue;
        Clip& copy = tagged.emplace_back(clip);
        for (const QString& name : classes)
            copy.classes.push_back({.tag = found->second.contains(name) ? Target::Present : Target::Absent});
    }
    return tagged;
}

} // namespace earmark
