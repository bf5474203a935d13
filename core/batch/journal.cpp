#include "batch/journal.h"

#include "base/error.h"
#include "base/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace earmark {
namespace {

constexpr int formatVersion = 1;

QString journalPath(const QString& labelPath)
{
    const QFileInfo labels(labelPath);
    return labels.isDir() ? QDir(labelPath).filePath(".detect.journal")
                          : labels.dir().filePath('.' + labels.fileName() + ".journal");
}

/// Empty at the end, and for a line that was cut short.
QJsonObject readLine(QFile& file)
{
    const QByteArray line = file.readLine();
    return line.endsWith('\n') ? QJsonDocument::fromJson(line).object() : QJsonObject();
}

QJsonObject headingOf(const BatchResults& batch)
{
    return {{"earmark_journal", formatVersion},
            {"method", batch.method},
            {"shard", batch.shard.text()},
            {"classes", QJsonArray::fromStringList(batch.classes)}};
}

QStringList textsOf(const QJsonValue& array)
{
    return array.toVariant().toStringList();
}

FileLabels foundIn(const QJsonObject& line, const QStringList& classes)
{
    FileLabels found{.fileName = line["name"].toString(),
                     .tags = textsOf(line["tags"]),
                     .duration = line["duration"].toDouble(),
                     .sampleRate = line["sample_rate"].toInt()};
    const QJsonArray events = line["events"].toArray();
    found.labels.reserve(events.size());
    for (const QJsonValue event : events) {
        found.labels.push_back({.time = {event[0].toDouble(), event[1].toDouble()},
                                .className = classes.value(event[2].toInt()),
                                .score = event[3].toDouble()});
    }
    return found;
}

} // namespace

Journal::Journal(const QString& labelPath, BatchResults batch, bool startsAfresh)
    : m_batch(std::move(batch)), m_file(journalPath(labelPath)), m_lock(m_file.fileName() + ".lock")
{
    if (!m_lock.tryLock())
        throw Error(labelPath, m_lock.error() == QLockFile::LockFailedError
                                   ? QObject::tr("another detection is writing it")
                                   : QObject::tr("its folder cannot be written"));
    if (startsAfresh || !m_file.exists())
        return;
    QFile earlier(m_file.fileName());
    openForReading(earlier);
    const QJsonObject heading = readLine(earlier);
    if (const Shard other = shardFrom(heading["shard"].toString()).value_or(m_batch.shard);
        other.count == m_batch.shard.count && other != m_batch.shard)
        throw Error(labelPath, QObject::tr("holds shard %1; each shard needs an output of its own").arg(other.text()));
    if (heading != headingOf(m_batch))
        return;
    m_keptBytes = earlier.pos();
    for (QJsonObject line = readLine(earlier); line.contains("name"); line = readLine(earlier)) {
        m_stamps[line["name"].toString()] = line["stamp"].toString();
        m_keptBytes = earlier.pos();
    }
}

void Journal::write(const QJsonObject& line)
{
    const auto textOf = [](const QJsonObject& object) {
        return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
    };
    QByteArray text = textOf(line);
    bool isSound = true;
    if (!m_file.isOpen()) {
        isSound = m_file.open(QIODevice::Append) && m_file.resize(m_keptBytes);
        if (m_keptBytes == 0)
            text.prepend(textOf(headingOf(m_batch)));
    }
    if (!isSound || m_file.write(text) != text.size() || !m_file.flush())
        throw Error(m_file.fileName(), QObject::tr("cannot be written (%1)").arg(m_file.errorString()));
}

void Journal::add(const FileLabels& found, const QString& damage, const QString& stamp)
{
    QJsonArray events;
    for (const TimedLabel& label : found.labels)
        events.append(QJsonArray{label.time.start, label.time.end, m_batch.classes.indexOf(label.className),
                                 label.score.value_or(1)});
    write({{"name", found.fileName},
           {"stamp", stamp},
           {"duration", found.duration.value_or(0)},
           {"sample_rate", found.sampleRate.value_or(0)},
           {"damage", damage},
           {"events", events},
           {"tags", QJsonArray::fromStringList(found.tags)}});
}

void Journal::finish(const std::vector<BatchFile>& files, const QString& listing)
{
    QJsonArray rows;
    for (const BatchFile& file : files)
        rows.append(QJsonArray{file.name, file.path, file.error});
    write({{"files", rows}, {"listing", listing}});
}

BatchResults readJournal(const QString& labelPath)
{
    QFile file(journalPath(labelPath));
    if (!file.exists())
        throw Error(labelPath, QObject::tr("has no journal of a detection (the hidden file %1)").arg(file.fileName()));
    openForReading(file);
    const QJsonObject heading = readLine(file);
    const std::optional<Shard> shard = shardFrom(heading["shard"].toString());
    if (!shard || heading["earmark_journal"] != formatVersion)
        throw Error(file.fileName(), QObject::tr("is damaged, or from another version of Earmark"));
    BatchResults results{
        .classes = textsOf(heading["classes"]), .shard = *shard, .method = heading["method"].toString()};

    QHash<QString, std::pair<FileLabels, QString>> latest;
    QJsonObject line = readLine(file);
    for (; line.contains("name"); line = readLine(file))
        latest[line["name"].toString()] = {foundIn(line, results.classes), line["damage"].toString()};
    const auto unfinished = [&] { return Error(labelPath, QObject::tr("its detection has not ended; run it again")); };
    if (!line.contains("files"))
        throw unfinished();

    results.listing = line["listing"].toString();
    for (const QJsonValue row : line["files"].toArray()) {
        BatchFile& listed = results.files.emplace_back(row[0].toString(), row[1].toString(), row[2].toString());
        if (!listed.error.isEmpty())
            continue;
        if (!latest.contains(listed.name))
            throw unfinished();
        std::tie(results.found.files.emplace_back(), listed.damage) = latest.take(listed.name);
    }
    return results;
}

} // namespace earmark
