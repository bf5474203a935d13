#pragma once

#include "base/span.h"

#include <QStringList>

#include <optional>

namespace earmark {

/// The key of a stored row. 0 means none, or not stored yet.
using Id = std::int64_t;

enum class Split { Train, Validation, Test };

/// As files and the command line spell them, in the order of the enumeration.
QStringList splitNames();
QString splitName(Split split);
std::optional<Split> splitNamed(const QString& name);

struct SplitSpan {
    SampleSpan span;
    Split split = Split::Train;

    bool operator==(const SplitSpan&) const = default;
};

struct Recording {
    Id id = 0;
    QString name;      ///< Unique in the project: where names clash, they gain folders
    QString path;      ///< Absolute here, and stored relative to the project
    QString fileStamp; ///< Changes when the file may have changed
    QByteArray fingerprint;
    int sampleRate = 0;
    int channels = 0;
    std::int64_t length = 0;
    QString group;                 ///< Empty for a group of its own
    std::vector<SplitSpan> splits; ///< None until assigned; then the whole recording, or blocks of time

    bool operator==(const Recording&) const = default;

    SampleSpan whole() const { return {0, length}; }
    double seconds(std::int64_t samples) const { return static_cast<double>(samples) / sampleRate; }
    SecondSpan seconds(SampleSpan span) const { return {seconds(span.start), seconds(span.end)}; }
    double duration() const { return seconds(length); }

    /// To the nearest samples, and cut off at the end of the recording.
    SampleSpan samples(SecondSpan time) const;

    SampleSpans spansIn(Split split) const;

    /// Not set for a recording that is unassigned or in blocks.
    std::optional<Split> wholeSplit() const;
};

} // namespace earmark
