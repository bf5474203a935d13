#pragma once

#include "labels/label_table.h"

namespace earmark {

constexpr int demoSampleRate = 22050;

struct DemoScene {
    std::vector<float> samples;
    std::vector<TimedLabel> labels;
    std::vector<SecondSpan> lookalikes;
};

/// Overlapping synthetic sounds of four classes over noise, with exact labels. A lookalike is a whistle of no class
/// that resembles the alarm, so that a model which has never met one makes a mistake worth correcting.
DemoScene synthesiseDemoScene(unsigned seed, double seconds, bool hasLookalikes);

} // namespace earmark
