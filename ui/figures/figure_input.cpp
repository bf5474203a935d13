#include "figures/figure_canvas.h"

#include <QApplication>

namespace earmark {
namespace {

constexpr double degreeEighthsPerStep = 120;
constexpr double panPerKey = 0.1;

QPoint directionOf(int key)
{
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

/// The next series in that direction that has points, or the same.
int nextSeries(const Panel& panel, int from, int step)
{
    for (int series = from + step; step != 0 && series >= 0 && series < std::ssize(panel.series); series += step) {
        const bool isGuide = panel.kind == Panel::Kind::Lines && panel.series[series].role == Series::Role::Faint;
        if (!panel.series[series].points.empty() && !isGuide)
            return series;
    }
    return from;
}

} // namespace

bool FigureCanvas::canLasso(int panel) const
{
    return m_hasLasso && geometryOf(panel) && m_figure.panels[panel].kind == Panel::Kind::Scatter;
}

void FigureCanvas::mousePressEvent(QMouseEvent* event)
{
    const QPointF at = event->position();
    const int panel = panelAt(at);
    const bool isPlain = event->button() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier);
    m_drag = Drag{panel, at, at, false, isPlain && canLasso(panel), QList{at}};
}

void FigureCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF at = event->position();
    // A menu or a dialog may have taken the release.
    if (event->buttons() == Qt::NoButton)
        m_drag.reset();
    if (!m_drag) {
        setTarget(targetAt(at));
        return;
    }
    m_drag->hasMoved = m_drag->hasMoved || (at - m_drag->start).manhattanLength() >= QApplication::startDragDistance();
    if (!m_drag->hasMoved || !geometryOf(m_drag->panel))
        return;
    if (m_drag->isLasso) {
        m_drag->lasso.append(at);
        update();
    } else {
        zoomTo(m_drag->panel, QRectF(m_areas[m_drag->panel]->rect()).translated(std::exchange(m_drag->last, at) - at));
    }
    setTarget({});
}

void FigureCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    update();
    if (drag && drag->hasMoved && drag->isLasso && canLasso(drag->panel)) {
        select(geometryOf(drag->panel)->enclosed(drag->panel, drag->lasso));
    } else if (drag && !drag->hasMoved && event->button() == Qt::LeftButton) {
        setTarget(targetAt(event->position()));
        clickTarget();
    }
}

void FigureCanvas::wheelEvent(QWheelEvent* event)
{
    const int panel = panelAt(event->position());
    const bool zooms = panel >= 0 && isZoomable(m_figure.panels[panel]) && event->angleDelta().y() != 0;
    event->setAccepted(zooms);
    if (zooms && !m_drag)
        zoomAbout(panel, event->position(), event->angleDelta().y() / degreeEighthsPerStep);
}

void FigureCanvas::leaveEvent(QEvent* /*event*/)
{
    setTarget({});
}

bool FigureCanvas::event(QEvent* event)
{
    // While there is a selection, Escape drops that and cancels nothing else.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        m_hasLasso && !m_highlighted.empty())
        event->accept();
    return QCustomPlot::event(event);
}

int FigureCanvas::keyedPanel() const
{
    if (m_target.panel() >= 0)
        return m_target.panel();
    const auto first = std::ranges::find_if(m_areas, [](const QCPAxisRect* area) { return area != nullptr; });
    return first == m_areas.end() ? -1 : static_cast<int>(first - m_areas.begin());
}

/// To the first point or cell of the next panel that has one.
void FigureCanvas::stepPanel(int step)
{
    for (int index = m_target.panel() + step; index >= 0 && index < std::ssize(m_areas); index += step) {
        const Panel& panel = m_figure.panels[index];
        const int series = nextSeries(panel, -1, 1);
        if (m_areas[index] != nullptr && (cellColumns(panel) > 0 || series >= 0)) {
            setTarget(series >= 0 ? Target{{index, series, 0}} : Target{{}, index, {}});
            return;
        }
    }
}

void FigureCanvas::stepTarget(QPoint step)
{
    if (m_target.panel() < 0) {
        stepPanel(1);
        return;
    }
    const Panel& panel = m_figure.panels[m_target.panel()];
    Target next = m_target;
    if (next.point.isValid()) {
        step = panel.kind == Panel::Kind::Bars ? step.transposed() : step;
        next.point.series = nextSeries(panel, next.point.series, step.y());
        const int count = static_cast<int>(panel.series[next.point.series].points.size());
        next.point.index = std::clamp(next.point.index + step.x(), 0, count - 1);
    } else {
        const int row = next.cell.y() + (panel.categories.isEmpty() ? -step.y() : step.y());
        next.cell = {std::clamp(next.cell.x() + step.x(), 0, cellColumns(panel) - 1),
                     std::clamp(row, 0, static_cast<int>(panel.cells.size()) - 1)};
    }
    setTarget(next);
}

void FigureCanvas::keyPressEvent(QKeyEvent* event)
{
    const int panel = keyedPanel();
    if (!geometryOf(panel)) {
        event->ignore();
        return;
    }
    const QRectF area = m_areas[panel]->rect();
    const int key = event->key();
    const QPoint step = directionOf(key);
    if (!step.isNull() && event->modifiers().testFlag(Qt::ShiftModifier))
        zoomTo(panel, area.translated(step.x() * panPerKey * area.width(), step.y() * panPerKey * area.height()));
    else if (!step.isNull())
        stepTarget(event->modifiers().testFlag(Qt::ControlModifier) ? 10 * step : step);
    else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp)
        stepPanel(key == Qt::Key_PageDown ? 1 : -1);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomAbout(panel, area.center(), key == Qt::Key_Minus ? -1 : 1);
    else if (key == Qt::Key_0)
        resetZoom();
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && m_target.panel() >= 0)
        clickTarget();
    else if (event->matches(QKeySequence::SelectAll) && canLasso(panel))
        select(geometryOf(panel)->enclosed(panel, area));
    else if (key == Qt::Key_Escape && m_hasLasso && !m_highlighted.empty())
        select({});
    else
        event->ignore();
}

} // namespace earmark
