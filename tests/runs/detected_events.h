#pragma once

#include "labels/label_table.h"
#include "workflows/detector.h"

namespace earmark::test {

inline std::vector<TimedLabel> detectedEvents(const Detector& detector, const QString& audioPath)
{
    const ModelInfo& model = detector.info();
    PostProcessor processor(model.postProcessing);
    double seconds = 0;
    const auto sink = [&](std::size_t, const FrameMatrix<float>& scores, bool, double duration) {
        processor.add(toLevels(scores));
        seconds = duration;
    };
    Reporter quiet;
    detector.scoreFiles({audioPath}, sink, quiet);
    std::vector<TimedLabel> labels;
    for (const FoundEvent& event : processor.finish())
        labels.push_back(
            {secondsOf(event.frames, model.architecture.frameRate, seconds), model.classes[event.classIndex]});
    return labels;
}

} // namespace earmark::test
