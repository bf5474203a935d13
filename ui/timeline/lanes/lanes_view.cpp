#include "timeline/lanes/lanes_view.h"

#include "timeline/lanes/event_drag.h"
#include "timeline/lanes/event_text.h"
#include "timeline/lanes/lane_gestures.h"
#include "timeline/lanes/lane_painter.h"
#include "timeline/lanes/thresholds.h"
#include "timeline/widgets/notice.h"
#include "timeline/widgets/scales.h"

#include <QCoreApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>

namespace earmark {
namespace {

constexpr int noticeHeight = 150;

} // namespace

LanesView::LanesView(TimelineState& state, QScrollBar* scrollBar, QAction* addClass, QWidget* parent)
    : Track(state, parent), m_layout(state), m_scrollBar(scrollBar), m_notice(Notice::covering(this))
{
    setObjectName("lanes");
    setAccessibleName(tr("Class lanes"));
    setMinimumHeight(30);
    setFocusPolicy(Qt::StrongFocus);
    m_notice->setText(tr("No classes yet"), tr("Add a class for each kind of sound that you want to label. "
                                               "Then drag in its lane to draw an event."));
    m_notice->addButton(addClass);

    for (const auto signal :
         {&Document::currentRecordingChanged, &Document::labelsChanged, &Document::predictionChanged})
        connect(&state.document, signal, this, &LanesView::rebuild);
    connect(&LabellingState::of(state), &LabellingState::changed, this, &LanesView::rebuild);
    connect(&m_layout, &LaneLayout::thresholdDragged, this, &LanesView::invalidate);
    connect(&state.selection, &Selection::changed, this, [this, &state] {
        // The lane of the current class is never hidden.
        if (const Id current = state.selection.currentClass(); current != 0 && m_layout.laneOf(current) == nullptr)
            rebuild();
        invalidate();
    });
    connect(&state, &TimelineState::laneWanted, this, &LanesView::revealLane);
    connect(scrollBar, &QScrollBar::valueChanged, this, [this](int pixels) {
        m_layout.setScroll(pixels);
        invalidate();
    });
    rebuild();
}

QPoint LanesView::eventPoint(Id classId, std::int64_t sample) const
{
    const int x = pointAt(sample).x();
    const Lane* lane = m_layout.laneOf(classId);
    if (lane == nullptr)
        return {x, -1};
    for (const LaneItem& event : lane->events) {
        if (event.item.span.start <= sample && sample <= event.item.span.end)
            return {x, qRound(m_layout.itemRect(*lane, event).center().y())};
    }
    return {x, m_layout.eventsRect(*lane).center().y()};
}

QPoint LanesView::proposalPoint(Id classId, std::int64_t sample) const
{
    const Lane* lane = m_layout.laneOf(classId);
    return {pointAt(sample).x(), lane == nullptr ? -1 : m_layout.scoresRect(*lane).center().y()};
}

void LanesView::revealLane(Id classId)
{
    if (const Lane* lane = m_layout.laneOf(classId))
        m_scrollBar->setValue(std::min(lane->top, std::max(m_scrollBar->value(), lane->top + lane->height - height())));
}

QSize LanesView::sizeHint() const
{
    return {minimumWidth(), m_layout.lanes().empty() ? noticeHeight : m_layout.height()};
}

void LanesView::rebuild()
{
    const QSize before = sizeHint();
    m_layout.rebuild(fontMetrics().height());
    m_notice->setVisible(m_layout.lanes().empty());
    updateScrollBar();
    invalidate();
    if (sizeHint() != before)
        emit sizeHintChanged();
}

void LanesView::updateScrollBar()
{
    m_scrollBar->setRange(0, std::max(0, m_layout.height() - height()));
    m_scrollBar->setPageStep(height());
    m_scrollBar->setSingleStep(fontMetrics().height());
    m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
}

void LanesView::paintContent(QPainter& painter)
{
    for (const Lane& lane : m_layout.lanes()) {
        if (m_layout.laneRect(lane).intersects(rect()))
            paintLane(painter, palette(), state(), m_layout, lane);
    }
}

std::unique_ptr<Gesture> LanesView::gestureAt(QPointF position, Qt::KeyboardModifiers modifiers)
{
    return pressInLanes(state(), m_layout, position, modifiers);
}

Qt::CursorShape LanesView::cursorAt(QPointF position) const
{
    return cursorFor(m_layout.hitTest(position));
}

QString LanesView::describe(const LaneHit& hit) const
{
    const Document& document = state().document;
    if (hit.part == LaneHit::Part::Threshold)
        return tr("Threshold %L1. Drag it up or down.").arg(*thresholdOf(document, hit.lane->classId), 0, 'f', 2);
    if (hit.item == nullptr)
        return hit.part == LaneHit::Part::Header ? hit.lane->name : QString();
    if (hit.item->item.isEvent())
        return eventText(document, document.labels().events[hit.item->index]);
    const Proposal& proposal = document.prediction().proposals[hit.item->index];
    const QString kind =
        proposal.isOpen ? tr("Open proposal, confidence %L1") : tr("Reviewed proposal, confidence %L1");
    return QStringList{hit.lane->name, spanText(proposal.span, viewport().sampleRate()),
                       kind.arg(proposal.confidence, 0, 'f', 2)}
        .join('\n');
}

bool LanesView::event(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        rebuild();
    if (event->type() != QEvent::ToolTip)
        return Track::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    showPlainToolTip(*help, describe(m_layout.hitTest(help->pos())), this);
    return true;
}

void LanesView::paintEvent(QPaintEvent* event)
{
    Track::paintEvent(event);
    QPainter painter(this);
    paintFocusMark(painter, *this);
}

void LanesView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const LaneHit hit = m_layout.hitTest(event->position());
    if (isPlainLeftClick(*event) && hit.item != nullptr && hit.item->item.isEvent())
        openEditor(state(), hit.item->item);
    else
        Track::mouseDoubleClickEvent(event);
}

void LanesView::resizeEvent(QResizeEvent* event)
{
    Track::resizeEvent(event);
    updateScrollBar();
}

void LanesView::wheelEvent(QWheelEvent* event)
{
    const QPoint angle = event->angleDelta();
    const bool isVertical = event->modifiers() == Qt::NoModifier && std::abs(angle.y()) > std::abs(angle.x());
    if (isVertical && m_scrollBar->maximum() > 0)
        QCoreApplication::sendEvent(m_scrollBar, event);
    else
        Track::wheelEvent(event);
}

void LanesView::contextMenuEvent(QContextMenuEvent* event)
{
    const LaneHit hit = m_layout.hitTest(event->pos());
    if (hit.lane == nullptr) {
        Track::contextMenuEvent(event);
        return;
    }
    if (hit.item != nullptr && !state().selection.includes(hit.item->item, hit.item->isOpen))
        state().selection.select(hit.item->item);
    state().selection.setCurrentClass(hit.lane->classId);
    emit laneMenuRequested(event->globalPos(), hit.lane->classId);
}

} // namespace earmark
