#include "figures/figure_view.h"

#include "figures/figure_canvas.h"
#include "figures/figure_size.h"
#include "jobs/file_dialogs.h"
#include "jobs/messages.h"
#include "jobs/thread_job.h"
#include "plots/figure_files.h"
#include "widgets/buttons.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace earmark {
namespace {

/// Gives the canvas the room that its figure needs at the present width.
class FigureScroll : public QScrollArea {
public:
    explicit FigureScroll(FigureCanvas* canvas)
    {
        setWidget(canvas);
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    void fitCanvas()
    {
        const Figure& figure = static_cast<FigureCanvas*>(widget())->figure();
        const int bar = style()->pixelMetric(QStyle::PM_ScrollBarExtent);
        QSize room = maximumViewportSize();
        if (leastFigureSize(figure, font(), room.width()).height() > room.height())
            room.rwidth() -= bar;
        const QSize least = leastFigureSize(figure, font(), room.width());
        if (least.width() > room.width())
            room.rheight() -= bar;
        widget()->resize(least.expandedTo(room));
    }

    QSize minimumSizeHint() const override { return QSize(16, 10) * fontMetrics().height(); }
    QSize sizeHint() const override { return QSize(32, 20) * fontMetrics().height(); }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        fitCanvas();
        QScrollArea::resizeEvent(event);
    }
};

QString numberText(double value)
{
    return std::isfinite(value) ? QLocale().toString(value, 'g', std::abs(value) < 1000 ? 4 : 7) : "–";
}

QString named(const QString& name, double value)
{
    return name.isEmpty() ? numberText(value) : name + ' ' + numberText(value);
}

QString joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString pointText(const Figure& figure, PointIndex index)
{
    const Panel& panel = figure.panels[index.panel];
    const Series& series = panel.series[index.series];
    const FigurePoint& point = series.points[index.index];
    const bool isBar = panel.kind == Panel::Kind::Bars;
    return joined({series.name, series.part,
                   isBar ? panel.categories.value(qRound(point.x)) : named(panel.xLabel, point.x),
                   named(panel.yLabel, point.y) + (point.deviation > 0 ? " ± " + numberText(point.deviation) : "")});
}

QString cellText(const Panel& panel, int row, int column)
{
    const double value = column < std::ssize(panel.cells[row]) ? panel.cells[row][column] : qQNaN();
    const FigurePoint centre = cellCentre(panel, row, column);
    const auto place = [](const QString& label, const QStringList& names, int index, double coordinate) {
        return names.isEmpty() ? named(label, coordinate) : (label + ' ' + names.value(index)).trimmed();
    };
    return joined({place(panel.yLabel, panel.categories, row, centre.y),
                   place(panel.xLabel, panel.columnNames, column, centre.x), named(panel.cellLabel, value)});
}

} // namespace

FigureView::FigureView(QWidget* parent)
    : QWidget(parent),
      m_canvas(new FigureCanvas),
      m_scroll(new FigureScroll(m_canvas)),
      m_readout(makePlainLabel()),
      m_resetZoom(makeButton("resetZoom", tr("Reset Zoom"), [this] { m_canvas->resetZoom(); })),
      m_export(makeButton("exportFigure", tr("Export Figure…"), [this] { exportFigure(); }))
{
    m_readout->setObjectName("readout");
    m_readout->setWordWrap(false);
    m_readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_readout->setToolTip(tr("In the plot, the arrow keys go from point to point, Page Up and Page Down from panel to "
                             "panel, and Enter chooses.\n+, − and 0 zoom, and Shift with an arrow pans."));
    m_resetZoom->setAutoDefault(false);
    m_export->setAutoDefault(false);
    setFocusProxy(m_canvas);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_scroll, 0, 0, 1, 3);
    layout->addWidget(m_readout, 1, 0);
    layout->addWidget(m_resetZoom, 1, 1);
    layout->addWidget(m_export, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(0, 1);

    connect(m_canvas, &FigureCanvas::pointHovered, this, [this](PointIndex point) {
        showReadout(point.isValid() ? pointText(figure(), point) : QString());
        emit pointHovered(point);
    });
    connect(m_canvas, &FigureCanvas::cellHovered, this, [this](int panel, int row, int column) {
        showReadout(panel >= 0 ? cellText(figure().panels[panel], row, column) : QString());
    });
    connect(m_canvas, &FigureCanvas::pointClicked, this, &FigureView::pointClicked);
    connect(m_canvas, &FigureCanvas::cellClicked, this, &FigureView::cellClicked);
    connect(m_canvas, &FigureCanvas::lassoed, this, &FigureView::lassoed);
    connect(m_canvas, &FigureCanvas::zoomChanged, this, [this] { m_resetZoom->setVisible(m_canvas->isZoomed()); });
    setFigure({});
}

const Figure& FigureView::figure() const
{
    return m_canvas->figure();
}

void FigureView::setFigure(Figure figure)
{
    m_canvas->setFigure(std::move(figure), false);
    followFigure();
    showReadout({});
}

void FigureView::updateFigure(Figure figure)
{
    m_canvas->setFigure(std::move(figure), true);
    followFigure();
}

void FigureView::followFigure()
{
    static_cast<FigureScroll*>(m_scroll)->fitCanvas();
    m_export->setEnabled(!figure().panels.empty());
}

void FigureView::showReadout(const QString& text)
{
    const bool canZoom = std::ranges::any_of(
        figure().panels, [](const Panel& panel) { return panel.explanation.isEmpty() && isZoomable(panel); });
    const QString hint = m_canvas->hasLasso() ? tr("Drag to select, Shift-drag to pan, scroll to zoom.")
                                              : tr("Scroll to zoom, drag to pan.");
    m_readout->setForegroundRole(text.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    m_readout->setText(text.isEmpty() && canZoom ? hint : text.simplified());
}

void FigureView::movePoints(int panel, int series, std::vector<FigurePoint> points)
{
    m_canvas->movePoints(panel, series, std::move(points));
}

void FigureView::setLassoEnabled(bool isEnabled)
{
    m_canvas->setLassoEnabled(isEnabled);
    showReadout({});
}

void FigureView::setHighlighted(std::vector<PointIndex> points)
{
    m_canvas->setHighlighted(std::move(points));
}

const std::vector<PointIndex>& FigureView::highlighted() const
{
    return m_canvas->highlighted();
}

QWidget* FigureView::canvas() const
{
    return m_canvas;
}

QPoint FigureView::positionOf(PointIndex point) const
{
    const auto geometry = m_canvas->geometryOf(point.panel);
    return geometry && m_canvas->holds(point) ? geometry->pixelOf(point.series, point.index).toPoint() : QPoint();
}

QPoint FigureView::positionOfCell(int panel, int row, int column) const
{
    const auto geometry = m_canvas->geometryOf(panel);
    return geometry ? geometry->cellRect(row, column).center().toPoint() : QPoint();
}

void FigureView::exportFigure()
{
    const QString title = tr("Export Figure");
    const Figure shown = m_canvas->shownFigure();
    const QString path =
        askWhereToSave(this, title, m_exportName,
                       {{tr("Picture at 300 dpi"), "png"}, {tr("Vector drawing"), "pdf"}, {tr("Numbers"), "csv"}});
    if (!path.isEmpty())
        runWithProgress(this, title, [&](Reporter& reporter) { saveFigureAs(shown, path, reporter); });
}

} // namespace earmark
