#pragma once

#include "base/reporter.h"
#include "plots/figure.h"

namespace earmark {

/// Writes STEM.json and the numbers as STEM.csv, and has earmark-figures draw STEM.png and STEM.pdf.
/// Where that program is missing or cannot run, as on a server, a note says so.
void writeFigureFiles(const Figure& figure, const QString& stem, Reporter& reporter);

/// Writes one file, whose suffix is png, pdf or csv. Throws an Error.
void saveFigureAs(const Figure& figure, const QString& path, Reporter& reporter);

/// Has one start of earmark-figures draw STEM.png and STEM.pdf from each STEM.json. Throws an Error.
void drawFigureFiles(const QStringList& stems, Reporter& reporter);

/// A row for each point or cell.
QByteArray toCsv(const Figure& figure);

/// A name as a cell of a CSV file, which a spreadsheet will not run as a formula.
QString textCell(const QString& name);

/// Empty if it is not finite.
QString numberCell(double value);

} // namespace earmark
