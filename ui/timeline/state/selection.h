#pragma once

#include "document/document.h"

#include <set>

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
    SampleSpan extent() const;

    /// The band of the range, or of the one selected event; not set if it has none.
    std::optional<FrequencyBand> band() const;

    /// A range takes in the events and the open proposals whose middle lies in it.
    bool includes(const Item& item, bool isOpen = true) const;
    std::vector<Id> eventIds() const;
    std::vector<Proposal> proposals() const;

    // Each of these replaces what was selected.
    void setCursor(std::int64_t sample);
    void setRange(SampleSpan range);
    void select(const Item& item);
    void selectItems(std::set<Item> items);
    void restore(Content content);

    void toggle(const Item& item);

    /// What a new event gets; 0 only in a project without classes.
    Id currentClass() const { return m_currentClass; }
    void setCurrentClass(Id classId);

    /// An event as it would be if the drag ended now.
    std::optional<Item> draft() const { return m_draft; }
    void setDraft(std::optional<Item> draft);

signals:
    void changed();

private:
    void setContent(Content content);
    void followDocument();

    const Document& m_document;
    Content m_content;
    Id m_currentClass = 0;
    std::optional<Item> m_draft;
};

} // namespace earmark
