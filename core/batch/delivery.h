#pragma once

#include "base/reporter.h"
#include "batch/batch_results.h"

namespace earmark {

/// What is made from a batch's results. An empty path asks for nothing.
struct Delivery {
    QString labelPath;
    QString format;
    QString clipsFolder;
    double clipMarginSeconds = 0;
    QString activityFolder;
    double clockOffsetHours = 0;
    QString projectPath;
};

/// Throws an Error, before a long job and not after it.
void requireDeliverable(const Delivery& delivery);

/// Also lists the files that could not be read, beside the labels. Returns a few lines about what it has done.
QStringList deliver(BatchResults results, const Delivery& delivery, Reporter& reporter);

} // namespace earmark
