#pragma once

#include "plots/figure.h"

namespace earmark {

/// Writes STEM.png at 300 dpi and STEM.pdf, black on white and at the size for a paper.
/// Throws an Error that names the file.
void saveFigurePictures(const Figure& figure, const QString& stem);

} // namespace earmark
