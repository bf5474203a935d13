#pragma once

#include "plots/figure.h"

#include <QWidget>

class QCustomPlot;

namespace earmark {

/// Shows a figure in the colours of the window's theme.
class FigureView : public QWidget {
public:
    explicit FigureView(QWidget* parent = nullptr);

    void setFigure(Figure figure);

protected:
    void changeEvent(QEvent* event) override;

private:
    void redraw();

    QCustomPlot* m_plot;
    Figure m_figure;
};

/// Writes STEM.png and STEM.pdf, black on white and as wide as a paper's page. Throws an Error that names the file.
void saveFigurePictures(const Figure& figure, const QString& stem);

} // namespace earmark
