#pragma once

#include "labels/label_table.h"
#include "project/recording.h"

#include <map>

namespace earmark {

struct SoundClass {
    Id id = 0;
    QString name;
    QString colour;          ///< As #rrggbb; empty for the default
    QStringList formerNames; ///< Under which models may know it, the latest first
    double threshold = 0;    ///< A person's choice for the model with that checksum
    QByteArray thresholdModel;

    bool operator==(const SoundClass&) const = default;
};

enum class Origin { Drawn, Imported, Accepted };

struct Event {
    Id id = 0;
    Id recordingId = 0;
    Id classId = 0;  ///< 0 for an event that has no class
    SampleSpan span; ///< Equal ends make a point
    std::optional<FrequencyBand> band;
    std::optional<int> channel;
    QString note;
    QString author;
    Origin origin = Origin::Drawn;

    /// The span, but a point covers one sample.
    SampleSpan covered() const { return {span.start, std::max(span.end, span.start + 1)}; }
    bool operator==(const Event&) const = default;
};

/// What people have said about one recording. At each instant a class is present (inside one of its events), absent
/// (checked, and not present) or unknown. An event without a class could be any, so nothing is absent under it.
struct RecordingLabels {
    std::vector<Event> events;         ///< By start
    std::map<Id, SampleSpans> checked; ///< By class
    std::map<Id, bool> tags;           ///< By class: whether it is present somewhere in the recording

    // Each of these passes over all events.
    SampleSpans present(Id classId) const;
    SampleSpans absent(Id classId) const;
    SampleSpans known(Id classId) const;
    SampleSpans knownForAnyClass() const;

    /// Whether the class is anywhere in the recording: by its tag, an event, or checked time that covers the whole.
    std::optional<bool> tagOf(Id classId, SampleSpan whole) const;

    /// It has tags, and no event says when anything happens.
    bool hasOnlyTags() const { return events.empty() && !tags.empty(); }

    bool operator==(const RecordingLabels&) const = default;
};

/// The login name, as the author of new events.
QString currentAuthor();

} // namespace earmark
