#pragma once

#include "base/reporter.h"
#include "labels/label_table.h"
#include "project/recording.h"

namespace earmark {

// Without a model, a frame is described by its level above the background in mel bands. A column stands for nearly the
// same frequency at every sample rate, and higher rates add columns.

/// 40 times a power of two. Ultrasound is brief, so it gets more.
int spectrumFrameRate(int sampleRate);

/// The columns that hear the band. It may reach beyond those that a recording has.
Span<int> spectrumColumns(FrequencyBand band);

/// One that cannot be read is reported.
void indexSpectra(const std::vector<Recording>& recordings, Reporter& reporter);

} // namespace earmark
