#pragma once

#include <QStringList>

#include <vector>

namespace earmark {

struct FigurePoint {
    double x = 0; ///< For a bar, the index of its category
    double y = 0;
    double deviation = 0; ///< Drawn as a whisker to each side of a bar's end

    bool operator==(const FigurePoint&) const = default;
};

/// Series of one name share a colour and a line of the legend.
struct Series {
    QString name;
    QString part; ///< Tells those apart in the numbers, as a seed does
    std::vector<FigurePoint> points;

    bool operator==(const Series&) const = default;
};

struct Panel {
    enum class Kind { Lines, Bars };

    Kind kind = Kind::Lines;
    QString title;
    QString xLabel;
    QString yLabel;
    QStringList categories; ///< Of bars, which lie on their side so that long names fit
    std::vector<Series> series;

    bool operator==(const Panel&) const = default;
};

/// What a figure shows, as plain data, so that a program without widgets can make one. Panels stand side by side.
struct Figure {
    std::vector<Panel> panels;

    bool operator==(const Figure&) const = default;
};

// These throw an Error that names the file. The file is JSON.
Figure readFigure(const QString& path);
void writeFigure(const Figure& figure, const QString& path);

} // namespace earmark
