#include "timeline/state/selection.h"

#include <unordered_set>

namespace earmark {

const Event* findEvent(const Document& document, Id eventId)
{
    const auto found = std::ranges::find(document.labels().events, eventId, &Event::id);
    return found == document.labels().events.end() ? nullptr : &*found;
}

const Event* findEvent(const Document& document, const Item& item)
{
    const auto& events = document.labels().events;
    const auto key = [](const Event& event) { return std::pair(event.span.start, event.id); };
    const auto found = std::ranges::lower_bound(events, std::pair(item.span.start, item.eventId), {}, key);
    return found != events.end() && found->id == item.eventId ? &*found : nullptr;
}

std::span<const Event> eventsStarting(const Document& document, std::int64_t first, std::int64_t last)
{
    const auto& events = document.labels().events;
    const auto start = [](const Event& event) { return event.span.start; };
    const auto begin = std::ranges::lower_bound(events, first, {}, start);
    return {begin, std::ranges::upper_bound(begin, events.end(), last, {}, start)};
}

Selection::Selection(const Document& document) : m_document(document)
{
    for (const auto signal :
         {&Document::currentRecordingChanged, &Document::labelsChanged, &Document::predictionChanged})
        connect(&document, signal, this, &Selection::followDocument);
    followDocument();
}

std::optional<FrequencyBand> Selection::band() const
{
    const Event* event = items().size() == 1 ? findEvent(m_document, *items().begin()) : nullptr;
    return event != nullptr ? event->band : m_content.band;
}

bool Selection::isInRange(SampleSpan span, const std::optional<FrequencyBand>& band) const
{
    const std::int64_t middle = span.start + span.length() / 2;
    const auto& own = m_content.band;
    return range()->start <= middle && middle <= range()->end &&
           (!band || !own || (band->start < own->end && own->start < band->end));
}

bool Selection::includes(const Item& item, bool isOpen) const
{
    if (!range())
        return items().contains(item);
    const Event* event = m_content.band && item.isEvent() ? findEvent(m_document, item) : nullptr;
    return isOpen && isInRange(item.span, event != nullptr ? event->band : std::nullopt);
}

std::vector<std::size_t> Selection::eventIndices(std::size_t limit) const
{
    const auto& all = m_document.labels().events;
    std::vector<std::size_t> indices;
    for (auto item = items().begin(); item != items().end() && indices.size() < limit; ++item) {
        if (const Event* event = item->isEvent() ? findEvent(m_document, *item) : nullptr)
            indices.push_back(event - all.data());
    }
    // Backwards, because the events that start last are the likeliest to lie in the range.
    std::size_t index = range() ? eventsStarting(m_document, 0, range()->end).size() : 0;
    while (index-- > 0 && indices.size() < limit) {
        if (isInRange(all[index].span, all[index].band))
            indices.push_back(index);
    }
    if (range())
        std::ranges::reverse(indices);
    return indices;
}

std::vector<Id> Selection::eventIds() const
{
    std::vector<Id> ids;
    for (const std::size_t index : eventIndices())
        ids.push_back(m_document.labels().events[index].id);
    return ids;
}

std::vector<Event> Selection::events() const
{
    std::vector<Event> included;
    for (const std::size_t index : eventIndices())
        included.push_back(m_document.labels().events[index]);
    return included;
}

const std::vector<bool>& Selection::eventMask() const
{
    if (m_eventMask.size() != m_document.labels().events.size()) {
        m_eventMask.assign(m_document.labels().events.size(), false);
        for (const std::size_t index : eventIndices())
            m_eventMask[index] = true;
    }
    return m_eventMask;
}

std::vector<Proposal> Selection::proposals() const
{
    std::vector<Proposal> included;
    std::ranges::copy_if(m_document.prediction().proposals, std::back_inserter(included),
                         [this](const Proposal& proposal) { return includes(Item::of(proposal), proposal.isOpen); });
    return included;
}

void Selection::setCursor(std::int64_t sample)
{
    setContent({.cursor = sample});
}

void Selection::setRange(SampleSpan range, std::optional<FrequencyBand> band)
{
    if (range.isEmpty())
        setCursor(range.start);
    else
        setContent({.cursor = range.start, .range = range, .band = band && !band->isEmpty() ? band : std::nullopt});
}

void Selection::select(const Item& item)
{
    setContent({.items = {item}});
}

void Selection::selectItems(std::set<Item> items)
{
    setContent({.cursor = cursor(), .items = std::move(items)});
}

void Selection::selectEvents(const std::vector<Event>& events)
{
    std::set<Item> chosen;
    for (const Event& event : events)
        chosen.insert(chosen.end(), Item::of(event));
    selectItems(std::move(chosen));
}

void Selection::toggle(const Item& item)
{
    Content content{.cursor = cursor(), .items = items()};
    if (range()) {
        for (const Event& event : events())
            content.items.insert(content.items.end(), Item::of(event));
    }
    if (content.items.erase(item) == 0)
        content.items.insert(item);
    setContent(std::move(content));
}

void Selection::restore(Content content)
{
    std::set<Item> current;
    std::unordered_set<Id> moved;
    for (const Item& item : content.items) {
        if (const Event* event = findEvent(m_document, item))
            current.insert(current.end(), Item::of(*event));
        else if (item.isEvent())
            moved.insert(item.eventId);
    }
    if (!moved.empty()) {
        for (const Event& event : m_document.labels().events) {
            if (moved.contains(event.id))
                current.insert(current.end(), Item::of(event));
        }
    }
    for (const Proposal& proposal : m_document.prediction().proposals) {
        if (content.items.contains(Item::of(proposal)))
            current.insert(Item::of(proposal));
    }
    content.items = std::move(current);
    setContent(std::move(content));
}

void Selection::setCurrentClass(Id classId)
{
    if (classId == m_currentClass || m_document.findClass(classId) == nullptr)
        return;
    m_currentClass = classId;
    emit changed();
}

std::optional<Item> Selection::draft() const
{
    return m_drafts.empty() ? std::nullopt : std::optional(Item::of(m_drafts.front()));
}

void Selection::setDrafts(std::vector<Event> drafts)
{
    if (drafts == m_drafts)
        return;
    m_drafts = std::move(drafts);
    emit changed();
}

void Selection::setContent(Content content)
{
    if (!content.items.empty())
        content.cursor = content.items.begin()->span.start;
    if (content == m_content)
        return;
    m_content = std::move(content);
    m_eventMask.clear();
    m_extent = range().value_or(SampleSpan{cursor(), cursor()});
    for (const Item& item : items())
        m_extent.end = std::max(m_extent.end, item.span.end);
    emit changed();
}

void Selection::followDocument()
{
    m_eventMask.clear();
    if (m_document.findClass(m_currentClass) == nullptr)
        m_currentClass = m_document.classes().empty() ? 0 : m_document.classes().front().id;
    restore(m_content);
}

} // namespace earmark
