#pragma once

#include "base/span.h"

#include <QString>

#include <optional>
#include <span>

namespace earmark {

/// One of several parts of a batch, which machines work out for themselves from the same list of files.
struct Shard {
    static constexpr int mostShards = 100'000;

    int number = 1; ///< From 1
    int count = 1;

    bool operator==(const Shard&) const = default;

    /// As in 2/8.
    QString text() const { return QString("%1/%2").arg(number).arg(count); }

    /// Its files, by index. The shards follow each other, and hold about as many bytes each.
    Span<std::int64_t> among(std::span<const qint64> fileSizes) const;
};

/// Not set unless the text is I/N, with I from 1 to N.
std::optional<Shard> shardFrom(const QString& text);

} // namespace earmark
