#pragma once

#include "timeline/boxes/box_layout.h"

#include <QHash>
#include <QImage>

class QWidget;

namespace earmark {

/// Paints the boxes on a clear layer as large as the time area, pixel by pixel, which is quicker than QPainter for so
/// many. The more there are in view, the shorter their sides get, down to marks at their top and bottom.
class BoxPainter {
public:
    BoxPainter(const TimelineState& state, const BoxLayout& layout, const QWidget& track);

    /// Null if no box is in view.
    const QImage* paint();

    /// After a change of the classes or the font.
    void forgetNames() { m_names.clear(); }

private:
    struct Placed {
        const Box* box = nullptr;
        QRect rect; ///< In device pixels
    };

    void prepareLayer();
    void fill(int left, int top, int right, int bottom, QRgb colour);
    void frame(const QRect& rect, int thickness, int longestSide, QRgb colour);
    void paintBox(const Placed& placed, bool isSelected, int longestSide);
    void paintHandles(const QRect& rect);
    void paintNames(const std::vector<Placed>& candidates);
    const QImage& nameImage(const Box& box);

    const TimelineState& m_state;
    const BoxLayout& m_layout;
    const QWidget& m_track;
    QImage m_layer;
    QRgb* m_pixels = nullptr;
    QSize m_size;
    int m_unit = 1; ///< Device pixels in a thin line
    QHash<Id, QImage> m_names;
};

} // namespace earmark
