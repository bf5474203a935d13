#pragma once

#include "figures/figure_style.h"

#include <qcustomplot.h>

namespace earmark {

/// A matrix's cells: with names, as boxes with their values; without, as an image. It belongs to the area.
class CellGrid : public QCPLayerable {
public:
    CellGrid(QCPAxisRect& area, const Panel& panel, FigureStyle style);

    const QCPColorGradient& gradient() const { return m_gradient; }
    QCPRange valueRange() const { return m_range; }
    bool holdsCounts() const { return m_holdsCounts; }

protected:
    QRect clipRect() const override { return m_area.rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
    void draw(QCPPainter* painter) override;

private:
    QRgb colourOf(double value);
    QString textOf(double value) const;
    void drawBoxes(QCPPainter& painter);
    void drawImage(QCPPainter& painter);

    const QCPAxisRect& m_area;
    const Panel& m_panel;
    FigureStyle m_style;
    QCPColorGradient m_gradient;
    QCPRange m_range;
    bool m_holdsCounts = true;
};

} // namespace earmark
