#include "runs/self_training.h"

#include "workflows/scoring_pipeline.h"

#include <cmath>

namespace earmark {
namespace {

// How far towards 1 and towards 0 a score must lie from the threshold.
constexpr double marginAbove = 0.2;
constexpr double marginBelow = 0.4;

std::vector<FrameSpans> spansByClass(const FrameMatrix<ScoreLevel>& levels, PostProcessing settings, double towards,
                                     double share)
{
    for (double& threshold : settings.thresholds)
        threshold = std::lerp(threshold, towards, share);
    std::vector<std::vector<FrameSpan>> spans(levels.width);
    for (const FoundEvent& event : findEvents(levels, settings))
        spans[event.classIndex].push_back(event.frames);
    return {spans.begin(), spans.end()};
}

} // namespace

std::vector<Clip> labelledByModel(std::vector<Clip> clips, const FeatureStore& store, const Scorer& scorer,
                                  const PostProcessing& postProcessing)
{
    const auto classCount = static_cast<int>(postProcessing.thresholds.size());
    ScoringPipeline pipeline(scorer, store.architecture());
    for (Clip& clip : clips) {
        StoredFeatures source(store, clip);
        pipeline.add(source, [&, levels = FrameMatrix<ScoreLevel>(0, classCount)](const FrameMatrix<float>& scores,
                                                                                  bool isLast) mutable {
            levels.append(toLevels(scores).values);
            if (!isLast)
                return;
            const auto sure = spansByClass(levels, postProcessing, 1, marginAbove);
            const auto possible = spansByClass(levels, postProcessing, 0, marginBelow);
            for (int index = 0; index < classCount; ++index)
                clip.classes.push_back({sure[index], clip.all().without(possible[index])});
        });
    }
    pipeline.finish();
    return clips;
}

} // namespace earmark
