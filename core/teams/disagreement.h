#pragma once

#include "project/edit.h"

namespace earmark {

/// What one side says. The events have no ids.
struct Opinion {
    std::vector<Event> events;
    std::optional<bool> tag;       ///< Only in a dispute about a tag
    SampleSpans checked;           ///< Likewise
    std::vector<SplitSpan> splits; ///< Only in a dispute about a split

    bool isEmpty() const { return *this == Opinion(); }

    /// Whoever wrote it, and whatever the notes and bands are.
    bool saysTheSameAs(const Opinion& other) const;

    bool operator==(const Opinion&) const = default;
};

enum class Dispute {
    Presence, ///< One side has an event where the other checked and found none
    Class,
    Edges,
    Further, ///< One more opinion on a place that is already disputed
    Tag,     ///< Whether the class is in the recording at all. Each side holds all of its labels of that class.
    Split
};

enum class Verdict { Open, Mine, Theirs, Both };

/// A verdict, and the round in which it was given.
using Ruling = std::pair<int, Verdict>;

/// As files spell them, in the order of the enumerations.
QStringList disputeNames();
QStringList verdictNames();

using TimeByClass = std::map<Id, std::vector<SampleSpan>>;

/// While it is open, it holds the disputed labels of both sides, and the project knows nothing of their classes there.
/// It stays when it is settled, so that a later merge does not ask again.
struct Disagreement {
    Id id = 0;
    Id recordingId = 0;
    SampleSpan span;
    Dispute kind = Dispute::Presence;
    Verdict verdict = Verdict::Open;
    QString source; ///< The file name of the other copy
    Id classId = 0; ///< Only in a dispute about a tag
    Opinion mine;
    Opinion theirs;
    int round = 0;              ///< Rises when it opens again in spite of a verdict
    std::set<Ruling> overruled; ///< The verdicts, of any copy, that have been heard here and count no longer

    Ruling ruling() const { return {round, verdict}; }
    bool isOpen() const { return verdict == Verdict::Open; }
    bool canKeepBoth() const { return kind != Dispute::Tag && !mine.events.empty() && !theirs.events.empty(); }

    void swapSides();

    /// Whether the two have the same sides. If so, this one ends with them in the other's order.
    bool alignWith(const Disagreement& other);

    /// Goes to a round that comes after the other's verdict. Their sides must be in one order.
    void overrule(const Disagreement& other);

    /// Of both sides, mine first.
    std::vector<Event> events() const;
    void addDisputedTime(TimeByClass& time) const;

    /// The labels that its verdict puts back. Disputed events have been listened to by then, so their time is checked.
    LabelRows settledLabels() const;

    bool operator==(const Disagreement&) const = default;
};

/// From the first start to the last end. There must be an event.
SampleSpan spanAround(const std::vector<Event>& events);

/// Where the open ones leave each class unknown.
std::map<Id, SampleSpans> openTime(const std::vector<Disagreement>& disagreements);

} // namespace earmark
