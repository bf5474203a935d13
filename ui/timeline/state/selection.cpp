#include "timeline/state/selection.h"

namespace earmark {

const Event* findEvent(const Document& document, Id eventId)
{
    const auto found = std::ranges::find(document.labels().events, eventId, &Event::id);
    return found == document.labels().events.end() ? nullptr : &*found;
}

Selection::Selection(const Document& document) : m_document(document)
{
    connect(&document, &Document::labelsChanged, this, &Selection::followDocument);
    connect(&document, &Document::predictionChanged, this, &Selection::followDocument);
    followDocument();
}

SampleSpan Selection::extent() const
{
    SampleSpan extent = range().value_or(SampleSpan{cursor(), cursor()});
    for (const Item& item : items())
        extent.end = std::max(extent.end, item.span.end);
    return extent;
}

std::optional<FrequencyBand> Selection::band() const
{
    const Event* event = items().size() == 1 ? findEvent(m_document, items().begin()->eventId) : nullptr;
    return event != nullptr ? event->band : m_content.band;
}

bool Selection::includes(const Item& item, bool isOpen) const
{
    if (!range())
        return items().contains(item);
    const std::int64_t middle = item.span.start + item.span.length() / 2;
    return isOpen && range()->start <= middle && middle <= range()->end;
}

std::vector<Id> Selection::eventIds() const
{
    std::vector<Id> ids;
    for (const Event& event : m_document.labels().events) {
        if (includes(Item::of(event)))
            ids.push_back(event.id);
    }
    return ids;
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

void Selection::setRange(SampleSpan range)
{
    setContent({.cursor = range.start, .range = range.isEmpty() ? std::nullopt : std::optional(range)});
}

void Selection::select(const Item& item)
{
    setContent({.items = {item}});
}

void Selection::selectItems(std::set<Item> items)
{
    setContent({.cursor = cursor(), .items = std::move(items)});
}

void Selection::toggle(const Item& item)
{
    Content content{.cursor = cursor(), .items = items()};
    if (content.items.erase(item) == 0)
        content.items.insert(item);
    setContent(std::move(content));
}

void Selection::restore(Content content)
{
    std::set<Item> current;
    for (const Item& item : content.items) {
        if (const Event* event = item.isEvent() ? findEvent(m_document, item.eventId) : nullptr)
            current.insert(Item::of(*event));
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

void Selection::setDraft(std::optional<Item> draft)
{
    if (std::exchange(m_draft, draft) != draft)
        emit changed();
}

void Selection::setContent(Content content)
{
    if (!content.items.empty())
        content.cursor = content.items.begin()->span.start;
    if (content == m_content)
        return;
    m_content = std::move(content);
    emit changed();
}

void Selection::followDocument()
{
    if (m_document.findClass(m_currentClass) == nullptr)
        m_currentClass = m_document.classes().empty() ? 0 : m_document.classes().front().id;
    restore(m_content);
}

} // namespace earmark
