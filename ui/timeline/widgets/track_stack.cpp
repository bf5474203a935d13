#include "timeline/widgets/track_stack.h"

#include "timeline/boxes/boxed_spectrogram.h"
#include "timeline/lanes/lanes_view.h"
#include "timeline/overview/overview_strip.h"
#include "timeline/overview/split_strip.h"
#include "timeline/waveform/waveform_view.h"
#include "timeline/widgets/time_ruler.h"
#include "timeline/widgets/time_scroll_bar.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace earmark {
namespace {

constexpr double largestShareOfLanes = 0.45;

QBoxLayout* addPane(QSplitter& splitter, QBoxLayout::Direction direction)
{
    auto* pane = new QWidget;
    splitter.addWidget(pane);
    auto* layout = new QBoxLayout(direction, pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

} // namespace

TrackStack::TrackStack(TimelineState& state, QAction* addClass, QWidget* parent) : QSplitter(Qt::Vertical, parent)
{
    setChildrenCollapsible(false);
    setLayoutDirection(Qt::LeftToRight); // Time runs this way in every language
    QBoxLayout* upper = addPane(*this, QBoxLayout::TopToBottom);
    QBoxLayout* lower = addPane(*this, QBoxLayout::LeftToRight);
    setStretchFactor(0, 1);

    // All tracks leave room for the scroll bar of the lanes, whether it shows or not, so that they line up.
    auto* laneScrollBar = new QScrollBar(Qt::Vertical, lower->parentWidget());
    QSizePolicy policy = laneScrollBar->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    laneScrollBar->setSizePolicy(policy);
    laneScrollBar->setFixedWidth(laneScrollBar->sizeHint().width());
    upper->setContentsMargins(0, 0, laneScrollBar->width(), 0);

    auto* scrollRow = new QHBoxLayout;
    scrollRow->setContentsMargins(Viewport::left, 0, 0, 0);
    scrollRow->addWidget(makeTimeScrollBar(state.viewport));
    auto* waveform = new WaveformView(state, upper->parentWidget());
    const auto showWaveform = [waveform, &state] { waveform->setVisible(state.display->showsWaveform); };
    connect(&state.display, &DisplaySettings::changed, waveform, showWaveform);
    showWaveform();
    upper->addWidget(new OverviewStrip(state));
    upper->addWidget(new TimeRuler(state));
    upper->addWidget(new SplitStrip(state, upper->parentWidget()));
    upper->addWidget(waveform);
    upper->addWidget(new BoxedSpectrogram(state), 1);
    upper->addLayout(scrollRow);

    m_lanes = new LanesView(state, laneScrollBar, addClass);
    lower->addWidget(m_lanes, 1);
    lower->addWidget(laneScrollBar);

    connect(m_lanes, &LanesView::sizeHintChanged, this, &TrackStack::fitLanes);
    connect(this, &QSplitter::splitterMoved, this, [this] { m_isDividerMoved = true; });
}

void TrackStack::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    fitLanes();
}

void TrackStack::fitLanes()
{
    if (m_isDividerMoved)
        return;
    const int available = height() - handle(1)->sizeHint().height();
    const int lanes = std::min(m_lanes->sizeHint().height(), qRound(available * largestShareOfLanes));
    setSizes({available - lanes, lanes});
}

} // namespace earmark
