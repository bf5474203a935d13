#include "timeline/lanes/lane_painter.h"

#include "timeline/lanes/lane_symbols.h"
#include "timeline/lanes/thresholds.h"
#include "timeline/lanes/time_index.h"
#include "timeline/state/ghost_ids.h"
#include "timeline/widgets/appearance.h"

#include <QLocale>
#include <QWidget>

#include <array>

namespace earmark {
namespace {

// Beyond so many in view in a lane, items lose their outlines and their text.
constexpr std::size_t mostSingleEvents = 120;
constexpr std::size_t mostSingleProposals = 60;

/// The 32nds of the height that each row covers, by the number of rows.
constexpr auto bitsOfRow = [] {
    std::array<std::array<std::uint32_t, LaneItem::mostRows>, LaneItem::mostRows> bits{};
    for (std::size_t rows = 1; rows <= bits.size(); ++rows) {
        for (std::size_t bit = 0; bit < 32; ++bit)
            bits[rows - 1][bit * rows / 32] |= 1U << bit;
    }
    return bits;
}();

/// The highest score in each slice of the window, or a smooth line where a frame is wider than a slice.
std::vector<float> scoresAcross(const std::vector<ScoreLevel>& levels, Span<double> frames, int slices)
{
    const double framesPerSlice = frames.length() / slices;
    const std::int64_t last = std::ssize(levels) - 1;
    const auto clamped = [last](double frame) {
        return std::clamp<std::int64_t>(static_cast<std::int64_t>(frame), 0, last);
    };
    std::vector<float> scores(slices);
    for (int slice = 0; slice < slices; ++slice) {
        const double start = frames.start + slice * framesPerSlice;
        double level = 0;
        if (framesPerSlice >= 1) {
            ScoreLevel highest = 0; // A plain loop, which the compiler vectorises
            for (std::int64_t frame = clamped(start), end = clamped(start + framesPerSlice); frame <= end; ++frame)
                highest = std::max(highest, levels[frame]);
            level = highest;
        } else {
            const double centre = std::max(0.0, start + framesPerSlice / 2 - 0.5);
            const std::int64_t frame = clamped(centre);
            level = levels[frame] +
                    (levels[std::min(frame + 1, last)] - levels[frame]) * (centre - static_cast<double>(frame));
        }
        scores[slice] = static_cast<float>(level * (1.0 / highestScoreLevel));
    }
    return scores;
}

struct LanePainter {
    QPainter& painter;
    const QPalette& palette;
    const TimelineState& state;
    const LaneLayout& layout;
    const Lane& lane;
    LaneSymbols symbols{painter, palette, lane.colour};
    QRect area = layout.laneRect(lane);
    double ratio = painter.device()->devicePixelRatioF();
    int columns = qRound(area.width() * ratio);
    ColumnScale columnOf{state.viewport, ratio};
    const std::vector<bool>& selectedEvents = state.selection.eventMask();

    void paintHeader()
    {
        const QRect header(0, area.top(), Viewport::left, area.height());
        const bool isCurrent = lane.classId != 0 && lane.classId == state.selection.currentClass();
        if (isCurrent)
            painter.fillRect(header, withAlpha(lane.colour, 0.22));
        painter.fillRect(header.adjusted(header.width() - 3, 0, 0, 0), lane.colour);

        const int side = std::min(painter.fontMetrics().height() + 2, header.height() - 3);
        const QString key = painter.fontMetrics().elidedText(lane.key, Qt::ElideLeft, header.width() / 2);
        const QRect badge(8, header.top() + (header.height() - 1 - side) / 2,
                          std::max(side, painter.fontMetrics().horizontalAdvance(key) + 6), side);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(lane.colour);
        painter.drawRoundedRect(badge, 4, 4);
        painter.setPen(textColourOn(lane.colour));
        painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, key);

        QFont font = painter.font();
        font.setBold(isCurrent);
        font.setItalic(lane.classId == 0);
        painter.setFont(font);
        painter.setPen(palette.color(QPalette::WindowText));
        const QRect name =
            header.adjusted(badge.right() + 8, 0, lane.scoresHeight > 0 ? -LaneSymbols::handleWidth : -7, -1);
        painter.drawText(name, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(lane.name.simplified(), Qt::ElideMiddle, name.width()));
        painter.restore();
    }

    void paintBackground()
    {
        if (lane.classId == 0) {
            painter.fillRect(area, palette.window());
            return;
        }
        const auto& known = layout.knownTime(lane.classId).spans();
        std::vector<std::uint8_t> isKnown(columns);
        auto span = std::ranges::upper_bound(known, state.viewport.visible().start, {}, &SampleSpan::end);
        for (; span != known.end() && columnOf(span->start) < columns; ++span) {
            for (int x = std::max(0, columnOf(span->start)), end = std::min(columns, columnOf(span->end)); x < end; ++x)
                isKnown[x] = 1;
        }
        symbols.drawUnknown(area, isKnown);
    }

    void paintScores()
    {
        const Prediction& prediction = state.document.prediction();
        const auto found = prediction.scores.find(lane.classId);
        if (found == prediction.scores.end() || found->second.levels.empty())
            return;
        const double framesPerSample = static_cast<double>(prediction.frameRate) / state.viewport.sampleRate();
        const Span<double> window = state.viewport.window();
        const Span<double> frames{window.start * framesPerSample, window.end * framesPerSample};
        symbols.drawScores(layout.scoresRect(lane), scoresAcross(found->second.levels, frames, columns));
    }

    void paintThreshold(double threshold)
    {
        symbols.drawThreshold(layout.scoresRect(lane), threshold);
        symbols.drawThresholdHandle(layout.scoresRect(lane), threshold);
    }

    void paintDraggedThreshold(const DraggedThreshold& dragged)
    {
        paintThreshold(dragged.value);
        const QString text = QObject::tr("Threshold %1").arg(QLocale().toString(dragged.value, 'f', 2));
        QRect label(0, area.top(), painter.fontMetrics().horizontalAdvance(text) + 12, painter.fontMetrics().height());
        label.moveLeft(std::max(area.left(), std::min(qRound(dragged.x) + 16, area.right() - label.width())));
        painter.fillRect(label, palette.text());
        painter.setPen(palette.color(QPalette::Base));
        painter.drawText(label, Qt::AlignCenter, text);
    }

    bool isSelected(const LaneItem& item) const
    {
        if (item.item.isEvent())
            return selectedEvents[item.index];
        return !state.selection.isEmpty() && state.selection.includes(item.item, item.isOpen);
    }

    void paintEvent(const Event& event, const QRectF& rect, bool selected)
    {
        if (event.span.isEmpty())
            symbols.drawPoint(rect, selected);
        else
            symbols.drawEvent(rect, selected, event.note);
    }

    void paintSingly(std::span<const LaneItem> items, bool selected)
    {
        for (const LaneItem& item : items) {
            if (isSelected(item) != selected)
                continue;
            const QRectF rect = layout.itemRect(lane, item);
            if (item.item.isEvent()) {
                paintEvent(state.document.labels().events[item.index], rect, selected);
            } else {
                const double confidence = state.document.prediction().proposals[item.index].confidence;
                symbols.drawProposal(rect, item.isOpen, selected, QLocale().toString(confidence, 'f', 2));
            }
        }
    }

    void paintCrowd(std::span<const LaneItem> items, const QRect& rect)
    {
        using Crowd = LaneSymbols::Crowd;
        std::array<std::vector<std::uint32_t>, 4> layers;
        layers.fill(std::vector<std::uint32_t>(columns));
        const int narrowest = qRound(2 * ratio);
        for (const LaneItem& item : items) {
            Crowd kind = item.isOpen ? Crowd::OpenProposals : Crowd::ReviewedProposals;
            if (item.item.isEvent())
                kind = Crowd::Events;
            std::uint32_t* layer = layers[static_cast<int>(isSelected(item) ? Crowd::Selected : kind)].data();
            const int start = columnOf(item.item.span.start);
            // The last column stays free, to part it from the next item.
            const int end = std::min(columns, std::max(start + narrowest, columnOf(item.item.span.end) - 1));
            const std::uint32_t bits = bitsOfRow[item.rows - 1][item.row];
            for (int x = std::max(0, start); x < end; ++x)
                layer[x] |= bits;
        }
        for (const Crowd kind : {Crowd::ReviewedProposals, Crowd::OpenProposals, Crowd::Events, Crowd::Selected})
            symbols.drawCrowd(rect, layers[static_cast<int>(kind)], kind);
    }

    void paintItems(const std::vector<LaneItem>& all, const QRect& rect, std::size_t mostSingle)
    {
        const auto items = layout.itemsBetween(all, area.left(), area.right());
        if (items.size() > mostSingle) {
            paintCrowd(items, rect);
            return;
        }
        paintSingly(items, false);
        const auto draft = state.selection.draft();
        painter.setOpacity(draft && draft->eventId > 0 ? 0.25 : 1); // Where the dragged events come from
        paintSingly(items, true);
        painter.setOpacity(1);
    }

    void paintDrafts()
    {
        for (const Event& draft : state.selection.drafts()) {
            if (draft.classId != lane.classId)
                continue;
            // A new event has no id yet, without which it would pass for a proposal.
            QRectF rect = layout.itemRect(lane, {.item = {.span = draft.span, .eventId = -1}});
            const bool isTheirs = draft.id == theirGhostId;
            if (isTheirs || draft.id == myGhostId) {
                const int half = area.height() / 2;
                rect = QRectF(rect.left(), area.top() + (isTheirs ? half : 1), rect.width(), half - 2);
            }
            paintEvent(draft, rect, true);
            if (isTheirs && !draft.span.isEmpty())
                painter.fillRect(rect.adjusted(2, 2, -2, -2), QBrush(textColourOn(lane.colour), Qt::BDiagPattern));
        }
    }

    void paint()
    {
        paintHeader();
        painter.setClipRect(area);
        paintBackground();
        paintScores();
        painter.setClipping(false);
        const auto& dragged = layout.draggedThreshold();
        const bool isDragged = dragged && dragged->classId == lane.classId;
        if (const auto threshold = thresholdOf(state.document, lane.classId); threshold && !isDragged)
            paintThreshold(*threshold);
        painter.setClipRect(area);
        paintItems(lane.proposals, layout.scoresRect(lane), mostSingleProposals);
        paintItems(lane.events, layout.eventsRect(lane), mostSingleEvents);
        paintDrafts();
        painter.setClipping(false);
        if (isDragged)
            paintDraggedThreshold(*dragged);
        painter.fillRect(0, area.bottom(), area.right() + 1, 1, dividerColour(palette));
    }
};

} // namespace

void paintLane(QPainter& painter, const QPalette& palette, const TimelineState& state, const LaneLayout& layout,
               const Lane& lane)
{
    LanePainter{painter, palette, state, layout, lane}.paint();
}

void paintFocusMark(QPainter& painter, const QWidget& track)
{
    if (track.hasFocus())
        painter.fillRect(0, 0, 2, track.height(), track.palette().highlight());
}

} // namespace earmark
