#pragma once

#include "document/document.h"

#include <set>
#include <span>

namespace earmark {

/// Names an event or a proposal, and sorts by time.
struct Item {
    SampleSpan span;
    Id classId = 0;
    Id eventId = 0; ///< 0 for a proposal

    static Item of(const Event& event) { return {event.span, event.classId, event.id}; }
    static Item of(const Proposal& proposal) { return {proposal.span, proposal.classId}; }

    bool isEvent() const { return eventId != 0; }
    auto operator<=>(const Item&) const = default;
};

/// Null if the current recording has no such event. The pointer does not outlive the next change of the document.
const Event* findEvent(const Document& document, Id eventId);

/// The same in O(log n), but also null if the event no longer starts where the item does.
const Event* findEvent(const Document& document, const Item& item);

/// The events that start from the first sample to the last, both included, in O(log n).
std::span<const Event> eventsStarting(const Document& document, std::int64_t first, std::int64_t last);

/// What commands act on: a time range, or some items, or only the cursor. It follows the document, so it never names
/// anything that is gone.
class Selection : public QObject {
    Q_OBJECT

public:
    struct Content {
        std::int64_t cursor = 0;
        std::optional<SampleSpan> range;   ///< Never empty
        std::optional<FrequencyBand> band; ///< Only with a range
        std::set<Item> items;              ///< None while there is a range

        bool operator==(const Content&) const = default;
    };

    explicit Selection(const Document& document);

    const Content& content() const { return m_content; }
    std::int64_t cursor() const { return m_content.cursor; }
    std::optional<SampleSpan> range() const { return m_content.range; }
    const std::set<Item>& items() const { return m_content.items; }
    bool isEmpty() const { return !range() && items().empty(); }

    /// The range, or from the first item to the last, or else the cursor as a point.
    SampleSpan extent() const { return m_extent; }

    /// The band of the range, or of the one selected event; not set if it has none.
    std::optional<FrequencyBand> band() const;

    /// A range takes in the events and the open proposals whose middle lies in it, except for boxes outside its band.
    bool includes(const Item& item, bool isOpen = true) const;
    std::vector<Id> eventIds() const;
    std::vector<Event> events() const;

    /// Stops counting at the limit, so it is quick enough to enable commands with.
    std::size_t countEvents(std::size_t limit) const { return eventIndices(limit).size(); }
    bool hasEvents() const { return countEvents(1) > 0; }

    /// For painting: whether each of the document's events is included.
    const std::vector<bool>& eventMask() const;

    std::vector<Proposal> proposals() const;

    // Each of these replaces what was selected.
    void setCursor(std::int64_t sample);
    void setRange(SampleSpan range, std::optional<FrequencyBand> band = {});
    void select(const Item& item);
    void selectItems(std::set<Item> items);
    void selectEvents(const std::vector<Event>& events);
    void restore(Content content);

    void toggle(const Item& item);

    /// What a new event gets; 0 only in a project without classes.
    Id currentClass() const { return m_currentClass; }
    void setCurrentClass(Id classId);

    /// Events as they would be if the drag ended now, first the one under the pointer. A new one has no id.
    const std::vector<Event>& drafts() const { return m_drafts; }
    std::optional<Item> draft() const;
    void setDrafts(std::vector<Event> drafts);

signals:
    void changed();

private:
    bool isInRange(SampleSpan span, const std::optional<FrequencyBand>& band) const;
    std::vector<std::size_t> eventIndices(std::size_t limit = SIZE_MAX) const;
    void setContent(Content content);
    void followDocument();

    const Document& m_document;
    Content m_content;
    Id m_currentClass = 0;
    SampleSpan m_extent;
    std::vector<Event> m_drafts;
    mutable std::vector<bool> m_eventMask; ///< Empty until it is needed
};

} // namespace earmark
