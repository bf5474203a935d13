#pragma once

#include "figures/figure_style.h"

#include <qcustomplot.h>

namespace earmark {

/// With an ellipsis in the middle of a very long name.
QString shortened(const QString& name);

/// The name of a bar or of a matrix's row or column, as its axis shows it.
QString categoryText(const QString& name, bool mayWrap);

/// Broken at spaces into lines of at most that many pixels.
QString wrapped(const QString& text, const QFont& font, int width);

/// Centred and wrapped.
class TextBlock : public QCPLayoutElement {
public:
    TextBlock(QCustomPlot& plot, QString text, const QFont& font, const QColor& colour);

    static int heightOf(const QString& text, const QFont& font, int width);

protected:
    void draw(QCPPainter* painter) override;

private:
    QString m_text;
    QFont m_font;
    QColor m_colour;
};

/// One for the whole figure, in columns below it, where it covers no data.
class FigureLegend : public QCPLayoutElement {
public:
    FigureLegend(QCustomPlot& plot, const Figure& figure, const FigureStyle& style, int width);

    static int heightOf(const Figure& figure, const QFont& font, int width);

protected:
    void draw(QCPPainter* painter) override;

private:
    struct Entry {
        QString name;
        Panel::Kind kind;
        const Series* series;
        QRectF place;
    };

    static std::vector<Entry> layOut(const Figure& figure, const QFont& font, int width);

    FigureStyle m_style;
    FigureLooks m_looks;
    std::vector<Entry> m_entries;
};

} // namespace earmark
