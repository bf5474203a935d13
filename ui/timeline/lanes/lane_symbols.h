#pragma once

#include <QPainter>
#include <QPalette>

namespace earmark {

/// Draws the things that a lane holds, in one class's colour. The lanes and the legend share it, so they always agree.
class LaneSymbols {
public:
    LaneSymbols(QPainter& painter, const QPalette& palette, const QColor& colour);

    void drawChecked(const QRectF& rect);
    void drawUnknown(const QRectF& rect);
    void drawEvent(const QRectF& rect, bool isSelected, const QString& note = {});
    void drawPoint(const QRectF& rect, bool isSelected);
    void drawProposal(const QRectF& rect, bool isOpen, bool isSelected, const QString& confidence = {});

    /// Takes a score from 0 to 1 for each equal slice of the rect.
    void drawScores(const QRectF& rect, const std::vector<float>& scores);
    void drawThreshold(const QRectF& rect, double threshold);

private:
    void drawBox(const QRectF& rect, const QPen& pen, const QColor& fill);
    QPen selectedPen() const;

    QPainter& m_painter;
    QColor m_base;
    QColor m_text;
    QColor m_colour;
    QColor m_line;
};

} // namespace earmark
