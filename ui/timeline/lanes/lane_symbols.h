#pragma once

#include <QPainter>
#include <QPalette>

namespace earmark {

/// Draws the things that a lane holds, in one class's colour. The lanes and the legend share it, so they always agree.
class LaneSymbols {
public:
    enum class Crowd { Events, OpenProposals, ReviewedProposals, Selected };

    /// Of the threshold's handle, which lies in the header.
    static constexpr int handleWidth = 14;

    static double heightOfScore(const QRectF& rect, double score);

    LaneSymbols(QPainter& painter, const QPalette& palette, const QColor& colour);

    void drawChecked(const QRectF& rect);

    /// Hatched, except for the columns of device pixels that are checked.
    void drawUnknown(const QRectF& rect, const std::vector<std::uint8_t>& checkedColumns = {});
    void drawEvent(const QRectF& rect, bool isSelected, const QString& note = {});
    void drawPoint(const QRectF& rect, bool isSelected);
    void drawProposal(const QRectF& rect, bool isOpen, bool isSelected, const QString& confidence = {});

    /// Takes a score from 0 to 1 for each equal slice of the rect.
    void drawScores(const QRectF& rect, const std::vector<float>& scores);
    void drawThreshold(const QRectF& rect, double threshold);
    void drawThresholdHandle(const QRectF& rect, double threshold);

    /// Many items at once. Each column of device pixels has a bit for each 32nd of the height that they cover.
    void drawCrowd(const QRectF& rect, const std::vector<std::uint32_t>& columns, Crowd kind);

private:
    /// Takes the premultiplied colour of each pixel from its column and row, which is much quicker than many shapes.
    template <typename Shader>
    QImage shade(int width, int height, Shader colourAt) const;

    int devicePixels(double length) const;
    void drawBox(const QRectF& rect, const QPen& pen, const QColor& fill);
    QPen selectedPen() const;

    QPainter& m_painter;
    QColor m_base;
    QColor m_text;
    QColor m_colour;
    QColor m_line;
};

} // namespace earmark
