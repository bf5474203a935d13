#pragma once

#include "base/reporter.h"
#include "plots/figure.h"

namespace earmark {

/// Writes STEM.json and the numbers as STEM.csv, and has earmark-figures draw STEM.png and STEM.pdf.
/// Where that program is missing or cannot run, as on a server, a note says so.
void writeFigureFiles(const Figure& figure, const QString& stem, Reporter& reporter);

/// A name as a cell of a CSV file, which a spreadsheet will not run as a formula.
QString textCell(const QString& name);

} // namespace earmark
