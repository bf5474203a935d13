#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <vector>

namespace earmark {

/// A stretch of time from start up to, but not including, end.
template <typename Time>
struct Span {
    Time start = 0;
    Time end = 0;

    Time length() const { return end - start; }
    bool isEmpty() const { return end <= start; }
    bool contains(Time time) const { return start <= time && time < end; }
    bool overlaps(const Span& other) const { return !intersected(other).isEmpty(); }
    Span intersected(const Span& other) const { return {std::max(start, other.start), std::min(end, other.end)}; }
    auto operator<=>(const Span&) const = default;
};

/// A set of instants, held as sorted spans that neither overlap nor touch.
template <typename Time>
class SpanSet {
public:
    SpanSet() = default;

    /// Takes spans in any order, in O(n log n).
    explicit SpanSet(std::vector<Span<Time>> spans)
    {
        std::ranges::sort(spans);
        for (const auto& span : spans) {
            if (span.isEmpty())
                continue;
            if (!m_spans.empty() && span.start <= m_spans.back().end)
                m_spans.back().end = std::max(m_spans.back().end, span.end);
            else
                m_spans.push_back(span);
        }
    }

    const std::vector<Span<Time>>& spans() const { return m_spans; }
    auto begin() const { return m_spans.begin(); }
    auto end() const { return m_spans.end(); }
    bool isEmpty() const { return m_spans.empty(); }
    bool operator==(const SpanSet&) const = default;

    Time length() const
    {
        Time total = 0;
        for (const auto& span : m_spans)
            total += span.length();
        return total;
    }

    /// The part of the set inside the window, in O(log n) plus the size of the result.
    SpanSet within(Span<Time> window) const
    {
        SpanSet result;
        if (window.isEmpty())
            return result;
        auto span = std::ranges::upper_bound(m_spans, window.start, {}, &Span<Time>::end);
        for (; span != m_spans.end() && span->start < window.end; ++span)
            result.m_spans.push_back(span->intersected(window));
        return result;
    }

    SpanSet united(const SpanSet& other) const
    {
        auto all = m_spans;
        all.insert(all.end(), other.begin(), other.end());
        return SpanSet(std::move(all));
    }

    SpanSet intersected(const SpanSet& other) const { return without(without(other)); }

    SpanSet without(const SpanSet& other) const
    {
        SpanSet result;
        for (auto rest : m_spans) {
            for (const auto& hole : other.within(rest)) {
                if (rest.start < hole.start)
                    result.m_spans.push_back({rest.start, hole.start});
                rest.start = hole.end;
            }
            if (!rest.isEmpty())
                result.m_spans.push_back(rest);
        }
        return result;
    }

private:
    std::vector<Span<Time>> m_spans;
};

/// Samples count at the recording's own rate, and once for all channels.
using SampleSpan = Span<std::int64_t>;
using SampleSpans = SpanSet<std::int64_t>;
using FrameSpan = Span<std::int64_t>;
using FrameSpans = SpanSet<std::int64_t>;
using SecondSpan = Span<double>;
using SecondSpans = SpanSet<double>;

} // namespace earmark
