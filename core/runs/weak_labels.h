#pragma once

#include "base/reporter.h"
#include "learning/engine.h"
#include "model/model_file.h"
#include "runs/feature_store.h"

namespace earmark {

/// In its recording.
SampleSpan samplesOf(const Clip& clip, int frameRate);

/// The frames around which 0.5 s have an RMS above the clip's mean of that RMS.
FrameSpans loudFrames(const Clip& clip, const FeatureStore& store);

/// Turns the tags into frame labels: a present class is present in these frames and absent in the others.
/// What a person has said of a frame stays.
Clip withTagsOnFrames(Clip clip, const FrameSpans& active);

/// The tags that the rule gives each clip, with their mean scores.
std::vector<PseudoLabel> findPseudoLabels(const std::vector<Clip>& unlabelled, const QStringList& classes,
                                          const FeatureStore& store, const Scorer& scorer, const PostProcessing& rule,
                                          Reporter& reporter);

/// Those of the clips that have a pseudo-label, with these as present tags and all other classes as absent ones.
std::vector<Clip> pseudoLabelledClips(const std::vector<Clip>& unlabelled, const QStringList& classes,
                                      const std::vector<PseudoLabel>& labels, int frameRate);

} // namespace earmark
