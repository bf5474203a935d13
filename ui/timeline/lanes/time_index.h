#pragma once

#include "timeline/state/viewport.h"

#include <span>

namespace earmark {

/// All entries that touch the window, and maybe a few more, in O(log n). The entries are sorted by the start of their
/// item, and the reach of each is the latest end of it and of all before it.
template <typename Entry>
std::span<const Entry> entriesIn(const std::vector<Entry>& entries, SampleSpan window)
{
    const auto first = std::ranges::lower_bound(entries, window.start, {}, &Entry::reach);
    return {first, std::ranges::upper_bound(first, entries.end(), window.end, {},
                                            [](const Entry& entry) { return entry.item.span.start; })};
}

/// Finds the device pixel of a sample, counted from the left of the time area, quickly enough to do so for every event
/// of a recording in each frame. It stays just outside the area for a sample that is far away.
class ColumnScale {
public:
    ColumnScale(const Viewport& viewport, double pixelRatio)
        : m_start(viewport.window().start),
          m_scale(pixelRatio / viewport.samplesPerPixel()),
          m_end((viewport.right() - Viewport::left) * pixelRatio + 2 * margin)
    {
    }

    int operator()(std::int64_t sample) const
    {
        const double shifted = (static_cast<double>(sample) - m_start) * m_scale + (margin + 0.5);
        return static_cast<int>(std::clamp(shifted, 0.0, m_end)) - margin;
    }

private:
    static constexpr int margin = 32;

    double m_start;
    double m_scale;
    double m_end;
};

} // namespace earmark
