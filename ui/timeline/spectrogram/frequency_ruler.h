#pragma once

#include "timeline/state/frequency_axis.h"

#include <QWidget>

namespace earmark {

/// Round frequencies in view, from the lowest, whose positions are at least the gap apart.
std::vector<double> frequencyTicks(const FrequencyAxis& axis, double gap);

/// The header of the spectrogram. The wheel and a drag zoom; with Shift they scroll.
class FrequencyRuler : public QWidget {
    Q_OBJECT

public:
    FrequencyRuler(FrequencyAxis& axis, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Drag {
        double from = 0;
        double to = 0;
        bool scrolls = false;
    };

    FrequencyAxis& m_axis;
    std::optional<Drag> m_drag;
};

} // namespace earmark
