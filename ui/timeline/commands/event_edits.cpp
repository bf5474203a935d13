#include "timeline/commands/event_edits.h"

namespace earmark {
namespace {

constexpr double narrowestBandHertz = 1;

template <typename Unit>
Span<Unit> hull(Span<Unit> one, Span<Unit> other)
{
    return {std::min(one.start, other.start), std::max(one.end, other.end)};
}

Event joined(const std::vector<Event>& events)
{
    Event whole = events.front();
    QStringList notes;
    for (const Event& event : events) {
        whole.span = hull(whole.span, event.span);
        if (event.band)
            whole.band = hull(whole.band.value_or(*event.band), *event.band);
        if (event.channel != whole.channel)
            whole.channel.reset();
        if (!event.note.isEmpty())
            notes << event.note;
    }
    notes.removeDuplicates();
    whole.note = notes.join("; ");
    return whole;
}

} // namespace

std::int64_t limitedMove(const std::vector<Event>& events, std::int64_t shift, std::int64_t recordingLength)
{
    for (const Event& event : events)
        shift = std::clamp(shift, -event.span.start, std::max<std::int64_t>(0, recordingLength - event.span.end));
    return shift;
}

SampleSpan shiftedSpan(SampleSpan span, Ends ends, std::int64_t shift, std::int64_t recordingLength)
{
    if (ends == Ends::Both)
        return {span.start + shift, span.end + shift};
    if (ends == Ends::Start && !span.isEmpty())
        span.start = std::clamp<std::int64_t>(span.start + shift, 0, span.end - 1);
    if (ends == Ends::End && !span.isEmpty())
        span.end = std::clamp(span.end + shift, span.start + 1, std::max(span.end, recordingLength));
    return span;
}

FrequencyBand shiftedBand(FrequencyBand band, Ends ends, double shift, const FrequencyAxis& axis)
{
    if (ends == Ends::Both) {
        shift = std::clamp(shift, std::min(0.0, axis.positionOf(axis.highest()) - axis.positionOf(band.end)),
                           std::max(0.0, axis.positionOf(0) - axis.positionOf(band.start)));
    }
    if (shift == 0 || ends == Ends::None)
        return band;
    const auto moved = [&](double hertz) { return axis.hertzAt(axis.positionOf(hertz) + shift); };
    FrequencyBand result = band;
    if (ends == Ends::Both)
        result = {moved(band.start), moved(band.end)};
    else if (ends == Ends::Start)
        result.start = std::max(0.0, std::min(moved(band.start), band.end - narrowestBandHertz));
    else
        result.end = std::max(moved(band.end), band.start + narrowestBandHertz);
    return result.isEmpty() ? band : result;
}

Edit splitting(const std::vector<Event>& events, std::int64_t sample)
{
    Edit edit;
    for (const Event& event : events) {
        if (sample <= event.span.start || event.span.end <= sample)
            continue;
        Event first = event;
        Event second = event;
        first.span.end = second.span.start = sample;
        second.id = 0;
        edit.append({{.events = {event}}, {.events = {first, second}}});
    }
    return edit;
}

Edit merging(const std::vector<Event>& events)
{
    std::map<Id, std::vector<Event>> byClass;
    for (const Event& event : events)
        byClass[event.classId].push_back(event);
    Edit edit;
    for (const auto& [classId, group] : byClass) {
        if (group.size() > 1)
            edit.append({{.events = group}, {.events = {joined(group)}}});
    }
    return edit;
}

} // namespace earmark
