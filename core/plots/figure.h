#pragma once

#include "base/span.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace earmark {

struct FigurePoint {
    double x = 0; ///< For a bar, the index of its category
    double y = 0;
    double deviation = 0; ///< Drawn as a whisker to each side of a bar's end

    bool operator==(const FigurePoint&) const = default;
};

/// Series of one name share a colour and a line of the legend, in all panels of a figure.
struct Series {
    enum class Role {
        Plain,
        Wrong, ///< Red, which no plain series gets, and drawn on top
        Faint, ///< Grey and behind the others, as a chance line is
        Marker ///< Large dots on top, in the colour of the name, as a chosen threshold is
    };

    QString name;
    QString part; ///< Tells those apart in the numbers, as a seed does
    std::vector<FigurePoint> points;
    Role role = Role::Plain;

    bool operator==(const Series&) const = default;
};

struct Panel {
    enum class Kind { Lines, Bars, Scatter, Matrix };

    Kind kind = Kind::Lines;
    QString title;
    QString xLabel;
    QString yLabel;
    QStringList categories; ///< Of bars, which lie on their side so that long names fit, or of a matrix's rows
    std::vector<Series> series;

    // They fit the points if they are not set. A matrix without names is stretched over them.
    std::optional<Span<double>> xRange;
    std::optional<Span<double>> yRange;
    bool hasLogY = false;

    std::vector<std::vector<double>> cells; ///< Of a matrix, by row. Named rows run down, and others up.
    QStringList columnNames;                ///< Of a matrix
    QString cellLabel;                      ///< What a matrix's colours mean

    QString explanation; ///< If it is not empty, it stands in place of the plot

    bool operator==(const Panel&) const = default;
};

/// What a figure shows, as plain data, so that a program without widgets can make one.
struct Figure {
    std::vector<Panel> panels;
    int columns = 0; ///< Panels in each row; 0 puts all side by side

    bool operator==(const Figure&) const = default;
};

/// The coordinates that a matrix covers. Without a range, its cells are centred on whole numbers.
Span<double> matrixXSpan(const Panel& panel);
Span<double> matrixYSpan(const Panel& panel);
int cellColumns(const Panel& panel);
FigurePoint cellCentre(const Panel& panel, int row, int column);

/// As files spell it.
QString roleName(Series::Role role);

// These throw an Error that names the file. The file is JSON.
Figure readFigure(const QString& path);
void writeFigure(const Figure& figure, const QString& path);

} // namespace earmark
