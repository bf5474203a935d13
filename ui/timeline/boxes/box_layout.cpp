#include "timeline/boxes/box_layout.h"

#include "document/class_appearance.h"
#include "timeline/lanes/lane_layout.h"
#include "timeline/lanes/time_index.h"

#include <unordered_map>

namespace earmark {
namespace {

constexpr double marginPixels = 10;
constexpr double marginOfHeight = 0.25;

} // namespace

BoxLayout::BoxLayout(const TimelineState& state) : m_state(state)
{
    const auto markStale = [this] {
        m_isStale = true;
        emit changed();
    };
    connect(&state.document, &Document::currentRecordingChanged, this, markStale);
    connect(&state.document, &Document::labelsChanged, this, markStale);
    connect(&state.frequencies, &FrequencyAxis::changed, this, markStale);
}

void BoxLayout::place(Box& box, FrequencyBand band) const
{
    const auto positionOf = [this](double hertz) {
        return static_cast<float>(
            std::clamp(m_state.frequencies.positionOf(hertz), -marginOfHeight, 1 + marginOfHeight));
    };
    box.top = positionOf(band.end);
    box.bottom = positionOf(band.start);
}

void BoxLayout::rebuild() const
{
    std::unordered_map<Id, QRgb> colours;
    m_boxes.clear();
    std::int64_t reach = 0;
    for (std::uint32_t index = 0; const Event& event : m_state.document.labels().events) {
        if (event.band) {
            const auto [colour, isNew] = colours.try_emplace(event.classId);
            if (isNew)
                colour->second = classColour(m_state.document, event.classId).rgb();
            reach = std::max(reach, event.span.end);
            m_boxes.push_back({Item::of(event), reach, index, colour->second});
            place(m_boxes.back(), *event.band);
        }
        ++index;
    }
}

std::span<const Box> BoxLayout::boxesBetween(double left, double right) const
{
    if (std::exchange(m_isStale, false))
        rebuild();
    const Viewport& viewport = m_state.viewport;
    return entriesIn(m_boxes, {viewport.sampleAt(left - marginPixels), viewport.sampleAt(right + marginPixels)});
}

Box BoxLayout::boxOf(const Event& event) const
{
    Box box{.item = Item::of(event), .colour = classColour(m_state.document, event.classId).rgb()};
    place(box, *event.band);
    return box;
}

QRectF BoxLayout::rectOf(SampleSpan span, FrequencyBand band, int height) const
{
    Box box;
    place(box, band);
    return {QPointF(m_state.viewport.paintedXOf(span.start), static_cast<double>(box.top) * height),
            QPointF(m_state.viewport.paintedXOf(span.end), static_cast<double>(box.bottom) * height)};
}

BoxHit BoxLayout::hitTest(QPointF position, int height) const
{
    BoxHit best;
    std::pair bestRank(true, std::numeric_limits<double>::infinity());
    if (position.x() < Viewport::left)
        return best;
    for (const Box& box : boxesBetween(position.x(), position.x())) {
        const Event& event = m_state.document.labels().events[box.index];
        const QRectF rect = rectOf(event.span, *event.band, height);
        // Upside down, because a band starts at its low edge.
        BoxHit hit{&event, m_state.selection.items().contains(box.item),
                   endsAt(position.x(), rect.left(), rect.right()), endsAt(-position.y(), -rect.bottom(), -rect.top())};
        const std::pair rank(!hit.isSelected, (rect.width() + 1) * (rect.height() + 1));
        if (hit.time == Ends::None || hit.band == Ends::None || rank >= bestRank)
            continue;
        if (event.span.isEmpty())
            hit.time = Ends::Both;
        // On an edge, only that edge moves.
        if ((hit.time == Ends::Both) != (hit.band == Ends::Both))
            (hit.time == Ends::Both ? hit.time : hit.band) = Ends::None;
        best = hit;
        bestRank = rank;
    }
    return best;
}

} // namespace earmark
