#include "workflows/known_events.h"

#include <cmath>

namespace earmark {
namespace {

/// Files hold hertz with one decimal, or with six digits.
bool isSameFrequency(double first, double second)
{
    return std::abs(first - second) <= 0.051 + 1e-5 * first;
}

bool isSameBand(FrequencyBand first, FrequencyBand second)
{
    return isSameFrequency(first.start, second.start) && isSameFrequency(first.end, second.end);
}

} // namespace

KnownEvents::KnownEvents(const std::vector<Event>& events, int sampleRate)
    : m_samplesPerMillisecond(sampleRate / 1000.0), m_roundingError(std::llround(m_samplesPerMillisecond / 2 + 0.5))
{
    add(events);
}

void KnownEvents::add(const std::vector<Event>& events)
{
    for (const Event& event : events)
        m_index.insert({{event.classId, event.span}, {event.band, event.channel}});
}

bool KnownEvents::isRoundingOf(SampleSpan rounded, SampleSpan exact) const
{
    const auto isWhole = [this](std::int64_t sample) {
        return std::abs(std::remainder(static_cast<double>(sample), m_samplesPerMillisecond)) <= 0.501;
    };
    // A format without points gives them its shortest length.
    const bool isWidened = exact.length() < m_samplesPerMillisecond && rounded.length() < m_samplesPerMillisecond + 1;
    return isWhole(rounded.start) && isWhole(rounded.end) && std::abs(rounded.start - exact.start) <= m_roundingError &&
           (isWidened || std::abs(rounded.end - exact.end) <= m_roundingError);
}

KnownEvents::Index::iterator KnownEvents::findExact(const Event& row)
{
    for (auto [known, end] = m_index.equal_range({row.classId, row.span}); known != end; ++known) {
        const auto& [band, channel] = known->second;
        if (channel == row.channel && (band && row.band ? isSameBand(*band, *row.band) : band == row.band))
            return known;
    }
    return m_index.end();
}

KnownEvents::Index::iterator KnownEvents::findSimilar(const Event& row)
{
    const auto end = m_index.lower_bound({row.classId, {row.span.start + m_roundingError + 1, 0}});
    auto best = m_index.end();
    int bestAgreement = -1;
    for (auto known = m_index.lower_bound({row.classId, {row.span.start - m_roundingError, 0}}); known != end;
         ++known) {
        const SampleSpan span = known->first.second;
        const auto& [band, channel] = known->second;
        // Raven puts an event of all channels on the first.
        if ((band && row.band && !isSameBand(*band, *row.band)) ||
            (row.channel && channel.value_or(0) != row.channel) ||
            (span != row.span && !isRoundingOf(row.span, span) && !isRoundingOf(span, row.span)))
            continue;
        // The closest one, which leaves the others to the rows that need them.
        const int agreement = int{band.has_value() == row.band.has_value()} + int{channel == row.channel};
        if (agreement > bestAgreement) {
            best = known;
            bestAgreement = agreement;
        }
    }
    return best;
}

std::vector<Event> KnownEvents::admit(std::vector<Event> rows)
{
    std::vector<Index::node_type> taken;
    for (const auto find : {&KnownEvents::findExact, &KnownEvents::findSimilar}) {
        std::erase_if(rows, [&](const Event& row) {
            const auto known = (this->*find)(row);
            if (known == m_index.end())
                return false;
            taken.push_back(m_index.extract(known));
            return true;
        });
    }
    for (Index::node_type& node : taken)
        m_index.insert(std::move(node));
    add(rows);
    return rows;
}

} // namespace earmark
