#pragma once

#include <QMetaType>

namespace earmark {

/// Names figure.panels[panel].series[series].points[index].
struct PointIndex {
    int panel = -1;
    int series = -1;
    int index = -1;

    bool isValid() const { return panel >= 0; }
    auto operator<=>(const PointIndex&) const = default;
};

} // namespace earmark
