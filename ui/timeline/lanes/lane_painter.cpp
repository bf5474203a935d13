#include "timeline/lanes/lane_painter.h"

#include "timeline/lanes/lane_symbols.h"
#include "timeline/widgets/appearance.h"

#include <QLocale>

#include <cmath>

namespace earmark {
namespace {

/// The highest score in each slice of the window, or a smooth line where a frame is wider than a slice.
std::vector<float> scoresAcross(const std::vector<ScoreLevel>& levels, Span<double> frames, int slices)
{
    const double framesPerSlice = frames.length() / slices;
    const auto clamped = [&](double frame) {
        return std::clamp<std::int64_t>(static_cast<std::int64_t>(frame), 0, std::ssize(levels) - 1);
    };
    std::vector<float> scores(slices);
    for (int slice = 0; slice < slices; ++slice) {
        const double start = frames.start + slice * framesPerSlice;
        double level = 0;
        if (framesPerSlice >= 1) {
            const std::int64_t end = clamped(std::ceil(start + framesPerSlice) - 1) + 1;
            level = std::ranges::max(std::span(levels.begin() + clamped(start), levels.begin() + end));
        } else {
            const double centre = std::max(0.0, start + framesPerSlice / 2 - 0.5);
            level = std::lerp(levels[clamped(centre)], levels[clamped(centre + 1)], centre - std::floor(centre));
        }
        scores[slice] = static_cast<float>(level / highestScoreLevel);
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

    void paintHeader()
    {
        const QRect header(0, area.top(), Viewport::left, area.height());
        const bool isCurrent = lane.classId != 0 && lane.classId == state.selection.currentClass();
        if (isCurrent)
            painter.fillRect(header, withAlpha(lane.colour, 0.22));
        painter.fillRect(header.adjusted(header.width() - 3, 0, 0, 0), lane.colour);

        const int side = painter.fontMetrics().height() + 2;
        const QRect badge(8, header.center().y() - side / 2, side, side);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(lane.colour);
        painter.drawRoundedRect(badge, 4, 4);
        painter.setPen(textColourOn(lane.colour));
        painter.drawText(badge, Qt::AlignCenter, lane.key);

        QFont font = painter.font();
        font.setBold(isCurrent);
        font.setItalic(lane.classId == 0);
        painter.setFont(font);
        painter.setPen(palette.color(QPalette::WindowText));
        const QRect name = header.adjusted(badge.right() + 8, 0, -7, -1);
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
        symbols.drawUnknown(area);
        for (const SampleSpan& span : layout.knownTime(lane.classId).within(state.viewport.visible())) {
            const int start = qRound(state.viewport.xOf(span.start));
            const int end = qRound(state.viewport.xOf(span.end));
            if (end > start)
                symbols.drawChecked(QRect(start, area.top(), end - start, area.height()));
        }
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
        const int slices = qRound(area.width() * painter.device()->devicePixelRatioF());
        symbols.drawScores(layout.scoresRect(lane), scoresAcross(found->second.levels, frames, slices));
        symbols.drawThreshold(layout.scoresRect(lane), found->second.threshold);
    }

    void paintItem(const LaneItem& item, const QRectF& rect, bool isSelected)
    {
        if (!item.item.isEvent())
            symbols.drawProposal(rect, item.isOpen, isSelected, QLocale().toString(item.confidence, 'f', 2));
        else if (item.item.span.isEmpty())
            symbols.drawPoint(rect, isSelected);
        else
            symbols.drawEvent(rect, isSelected, item.note);
    }

    /// Paints the selected items or the others, passing over any that would add less than a pixel to its row.
    void paintItems(const std::vector<LaneItem>& items, bool selected)
    {
        const auto draft = state.selection.draft();
        std::map<std::tuple<int, int, bool>, double> paintedUpTo;
        for (const LaneItem& item : layout.itemsBetween(items, area.left(), area.right())) {
            const bool isDragged = draft && item.item.isEvent() && item.item.eventId == draft->eventId;
            if (isDragged || state.selection.includes(item.item, item.isOpen) != selected)
                continue;
            const QRectF rect = layout.itemRect(lane, item);
            double& edge = paintedUpTo[{item.row, item.rows, item.isOpen}];
            if (rect.right() < edge + 1 && rect.left() > edge - 2 * rect.height())
                continue;
            edge = rect.right();
            paintItem(item, rect, selected);
        }
    }

    void paintDraft()
    {
        const auto draft = state.selection.draft();
        if (!draft || draft->classId != lane.classId)
            return;
        // A new event has no id yet, without which it would pass for a proposal.
        const LaneItem item{.item = {.span = draft->span, .classId = lane.classId, .eventId = -1}};
        paintItem(item, layout.itemRect(lane, item), true);
    }

    void paint()
    {
        paintHeader();
        painter.setClipRect(area);
        paintBackground();
        paintScores();
        for (const bool selected : {false, true}) {
            paintItems(lane.proposals, selected);
            paintItems(lane.events, selected);
        }
        paintDraft();
        painter.setClipping(false);
        painter.fillRect(0, area.bottom(), area.right() + 1, 1, dividerColour(palette));
    }
};

} // namespace

void paintLane(QPainter& painter, const QPalette& palette, const TimelineState& state, const LaneLayout& layout,
               const Lane& lane)
{
    LanePainter{painter, palette, state, layout, lane}.paint();
}

} // namespace earmark
