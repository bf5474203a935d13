#pragma once

#include "base/span.h"

#include <QString>

namespace earmark {

/// The smallest of 1, 2 and 5 times a power of ten that is at least as large.
double roundStep(double atLeast);

/// The same for seconds, but in steps that divide minutes and hours.
double roundTimeStep(double atLeast);

/// As m:ss.ddd, or h:mm:ss.ddd from the first hour on.
QString timeText(double seconds, int decimals = 3);

/// Both ends, and the length; a point has only its time.
QString spanText(SampleSpan span, int sampleRate);

QString frequencyText(double hertz);
QString decibelText(double decibels);

} // namespace earmark
