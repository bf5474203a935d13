#include "batch/batch_results.h"

#include "base/error.h"
#include "batch/journal.h"

#include <QObject>

#include <map>

namespace earmark {
namespace {

void requireSameBatch(const BatchResults& shard, const QString& path, const BatchResults& other,
                      const QString& otherPath)
{
    if (shard.shard.count != other.shard.count)
        throw Error(
            path,
            QObject::tr("is shard %1, but %2 is shard %3").arg(shard.shard.text(), otherPath, other.shard.text()));
    if (shard.method != other.method)
        throw Error(path, QObject::tr("was made with another model or other settings than %1").arg(otherPath));
    if (shard.listing != other.listing)
        throw Error(path, QObject::tr("was made from other files than %1; run all shards again").arg(otherPath));
}

} // namespace

QStringList BatchResults::pathsRead() const
{
    QStringList paths;
    for (const BatchFile& file : files) {
        if (file.error.isEmpty())
            paths.append(file.path);
    }
    return paths;
}

QStringList BatchResults::faults() const
{
    QStringList lines;
    for (const BatchFile& file : files) {
        if (!file.error.isEmpty())
            lines.append(file.error);
        else if (!file.damage.isEmpty())
            lines.append(file.path + ": " + file.damage);
    }
    return lines;
}

std::int64_t BatchResults::eventCount() const
{
    return std::ranges::fold_left(found.files, std::int64_t{0}, [](std::int64_t sum, const FileLabels& file) {
        return sum + std::ssize(file.labels);
    });
}

BatchResults joinShards(const QStringList& labelPaths)
{
    std::map<int, BatchResults> shards;
    int first = 0;
    for (const QString& path : labelPaths) {
        BatchResults shard = readJournal(path);
        if (shards.empty())
            first = shard.shard.number;
        else
            requireSameBatch(shard, path, shards.at(first), labelPaths.front());
        if (shards.contains(shard.shard.number))
            throw Error(path, QObject::tr("is shard %1, which is given twice").arg(shard.shard.text()));
        shards.emplace(shard.shard.number, std::move(shard));
    }

    const BatchResults& any = shards.at(first);
    BatchResults whole{.classes = any.classes, .method = any.method, .listing = any.listing};
    for (Shard wanted{1, any.shard.count}; wanted.number <= wanted.count; ++wanted.number) {
        if (!shards.contains(wanted.number))
            throw Error(QObject::tr("shard %1 is missing").arg(wanted.text()));
        BatchResults& shard = shards.at(wanted.number);
        std::ranges::move(shard.files, std::back_inserter(whole.files));
        std::ranges::move(shard.found.files, std::back_inserter(whole.found.files));
    }
    return whole;
}

} // namespace earmark
