#include "batch/shard.h"

#include <numeric>

namespace earmark {

Span<std::int64_t> Shard::among(std::span<const qint64> fileSizes) const
{
    // A file belongs where its middle byte lies. One more byte each spreads empty files too.
    const qint64 total = std::reduce(fileSizes.begin(), fileSizes.end(), qint64{std::ssize(fileSizes)});
    Span<std::int64_t> own{0, 0};
    qint64 before = 0;
    for (const qint64 size : fileSizes) {
        const double share = static_cast<double>(2 * before + size + 1) / static_cast<double>(2 * total);
        const int owner = std::min(static_cast<int>(share * count) + 1, count);
        own.start += owner < number ? 1 : 0;
        own.end += owner <= number ? 1 : 0;
        before += size + 1;
    }
    return own;
}

std::optional<Shard> shardFrom(const QString& text)
{
    const Shard shard{text.section('/', 0, 0).toInt(), text.section('/', 1).toInt()};
    const bool isValid = shard.number >= 1 && shard.number <= shard.count && shard.count <= Shard::mostShards;
    return isValid ? std::optional(shard) : std::nullopt;
}

} // namespace earmark
