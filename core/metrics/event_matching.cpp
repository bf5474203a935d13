#include "metrics/event_matching.h"

#include <cmath>
#include <numeric>
#include <span>
#include <utility>

namespace earmark {
namespace {

constexpr double collarSeconds = 0.2;
constexpr double offsetCollarFraction = 0.2;
constexpr int none = -1;

bool offsetFits(SecondSpan reference, SecondSpan estimate)
{
    return std::abs(reference.end - estimate.end) <= std::max(collarSeconds, offsetCollarFraction * reference.length());
}

/// For each reference, the indices of the estimates whose onset fits. Both sides are sorted.
std::vector<Span<int>> onsetWindows(std::span<const SecondSpan> reference, std::span<const SecondSpan> estimate)
{
    std::vector<Span<int>> windows;
    windows.reserve(reference.size());
    Span<int> window;
    for (const SecondSpan& event : reference) {
        while (window.start < std::ssize(estimate) && event.start - estimate[window.start].start > collarSeconds)
            ++window.start;
        while (window.end < std::ssize(estimate) && estimate[window.end].start - event.start <= collarSeconds)
            ++window.end;
        windows.push_back(window);
    }
    return windows;
}

/// Steps over removed indices in nearly constant time, so that a crowd of events is not scanned once for each of them.
class RemainingIndices {
public:
    explicit RemainingIndices(std::size_t count) : m_next(count + 1) { std::iota(m_next.begin(), m_next.end(), 0); }

    void remove(int index) { m_next[index] = index + 1; }

    int firstFrom(int index)
    {
        while (m_next[index] != index) {
            m_next[index] = m_next[m_next[index]];
            index = m_next[index];
        }
        return index;
    }

private:
    std::vector<int> m_next;
};

class Matcher {
public:
    Matcher(std::span<const SecondSpan> reference, std::span<const SecondSpan> estimate)
        : m_reference(reference),
          m_estimate(estimate),
          m_windows(onsetWindows(reference, estimate)),
          m_estimateOf(reference.size(), none),
          m_referenceOf(estimate.size(), none),
          m_reachedFrom(estimate.size())
    {
    }

    /// Searches breadth first from all unpaired references at once, and adds a pair for each search that reaches an
    /// unpaired estimate. The matching is as large as can be once a round adds none.
    bool addPairs()
    {
        struct Visit {
            int reference;
            int root;
        };
        std::vector<Visit> queue;
        for (int reference = 0; reference < std::ssize(m_reference); ++reference) {
            if (m_estimateOf[reference] == none)
                queue.push_back({reference, reference});
        }

        bool added = false;
        RemainingIndices unreached(m_estimate.size());
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const auto [reference, root] = queue[head];
            const Span<int> window = m_windows[reference];
            for (int estimate = unreached.firstFrom(window.start); estimate < window.end && m_estimateOf[root] == none;
                 estimate = unreached.firstFrom(estimate + 1)) {
                if (!offsetFits(m_reference[reference], m_estimate[estimate]))
                    continue;
                unreached.remove(estimate);
                m_reachedFrom[estimate] = reference;
                if (m_referenceOf[estimate] == none) {
                    swapPartnersBackToRoot(estimate);
                    added = true;
                } else {
                    queue.push_back({m_referenceOf[estimate], root});
                }
            }
        }
        return added;
    }

    EventMatching result() const
    {
        EventMatching matching{.missed = unpaired(m_reference, m_estimateOf),
                               .spurious = unpaired(m_estimate, m_referenceOf)};
        matching.pairs = std::ssize(m_reference) - std::ssize(matching.missed);
        return matching;
    }

private:
    void swapPartnersBackToRoot(int estimate)
    {
        while (estimate != none) {
            const int reference = m_reachedFrom[estimate];
            m_referenceOf[estimate] = reference;
            estimate = std::exchange(m_estimateOf[reference], estimate);
        }
    }

    static std::vector<SecondSpan> unpaired(std::span<const SecondSpan> events, const std::vector<int>& partners)
    {
        std::vector<SecondSpan> rest;
        for (std::size_t index = 0; index < events.size(); ++index) {
            if (partners[index] == none)
                rest.push_back(events[index]);
        }
        return rest;
    }

    std::span<const SecondSpan> m_reference;
    std::span<const SecondSpan> m_estimate;
    std::vector<Span<int>> m_windows;
    std::vector<int> m_estimateOf;
    std::vector<int> m_referenceOf;
    std::vector<int> m_reachedFrom;
};

} // namespace

EventMatching matchEvents(std::vector<SecondSpan> reference, std::vector<SecondSpan> estimate)
{
    std::ranges::sort(reference);
    std::ranges::sort(estimate);
    Matcher matcher(reference, estimate);
    while (matcher.addPairs()) {
    }
    return matcher.result();
}

} // namespace earmark
