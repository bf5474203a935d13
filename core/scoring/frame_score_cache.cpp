#include "scoring/frame_score_cache.h"

#include "base/disk_cache.h"
#include "base/error.h"
#include "base/files.h"
#include "workflows/model_judge.h"

#include <QLockFile>
#include <QSet>

namespace earmark {
namespace {

constexpr qint64 cacheBytes = qint64{2} << 30;

const DiskCache& cache()
{
    static const DiskCache scores("exact-scores", cacheBytes);
    return scores;
}

// An entry is the number of its values and then the values, so one that was cut short is known for that.
using ValueCount = qint64;
constexpr qint64 headerBytes = sizeof(ValueCount);
constexpr qint64 valueBytes = sizeof(float);

/// Leaves the file at its first value. Not set if it is missing or damaged.
std::optional<std::int64_t> openEntry(QFile& file, qsizetype width)
{
    ValueCount count = 0;
    if (!file.open(QIODevice::ReadOnly) || file.read(reinterpret_cast<char*>(&count), headerBytes) != headerBytes ||
        count != (file.size() - headerBytes) / valueBytes || count % width != 0)
        return std::nullopt;
    return count / width;
}

} // namespace

FrameScoreCache::FrameScoreCache(const QString& modelPath, const ComputeSettings& compute)
    : m_modelPath(modelPath), m_model(readModelInfo(modelPath)), m_compute(compute)
{
}

QString FrameScoreCache::keyOf(const Recording& recording) const
{
    const QByteArrayList parts = {m_model.checksum, QByteArray::fromHex(recording.fingerprint).toHex(),
                                  QByteArray::number(static_cast<int>(m_compute.device)),
                                  QByteArray::number(m_compute.fullPrecision ? 1 : 0)};
    return QString::fromLatin1(parts.join('-'));
}

bool FrameScoreCache::has(const Recording& recording) const
{
    QFile file(cache().pathFor(keyOf(recording)));
    return openEntry(file, m_model.classes.size()).has_value();
}

FrameMatrix<float> FrameScoreCache::read(const Recording& recording) const
{
    QFile file(cache().pathFor(keyOf(recording)));
    const auto frames = openEntry(file, m_model.classes.size());
    FrameMatrix<float> scores(frames.value_or(0), static_cast<int>(m_model.classes.size()));
    const qint64 bytes = std::ssize(scores.values) * valueBytes;
    if (!frames || file.read(reinterpret_cast<char*>(scores.values.data()), bytes) != bytes)
        throw Error(recording.path, QObject::tr("its scores are not in the cache folder; try again"));
    cache().markUsed(keyOf(recording));
    return scores;
}

void FrameScoreCache::write(const Recording& recording, const FrameMatrix<float>& scores) const
{
    const ValueCount count = std::ssize(scores.values);
    writeAtomically(cache().pathFor(keyOf(recording)),
                    QByteArray(reinterpret_cast<const char*>(&count), headerBytes)
                        .append(reinterpret_cast<const char*>(scores.values.data()), count * valueBytes));
}

void FrameScoreCache::fill(const std::vector<Recording>& recordings, Reporter& reporter) const
{
    // Trimming comes first, so that a split that is larger than the cache can still be scored.
    for (const Recording& recording : recordings)
        cache().markUsed(keyOf(recording));
    if (std::ranges::all_of(recordings, [this](const Recording& recording) { return has(recording); }))
        return;
    cache().trim();

    // Several pages may ask for the same scores at once.
    constexpr int waitMilliseconds = 200;
    QLockFile lock(cache().pathFor(QString::fromLatin1(m_model.checksum) + ".lock"));
    lock.setStaleLockTime(0);
    while (!lock.tryLock(waitMilliseconds) && lock.error() == QLockFile::LockFailedError)
        reporter.progress(QObject::tr("Waiting for the model, which is already running"), 0);

    std::vector<Recording> missing;
    QSet<QByteArray> seen;
    for (const Recording& recording : recordings) {
        if (!seen.contains(recording.fingerprint) && !has(recording))
            missing.push_back(recording);
        seen.insert(recording.fingerprint);
    }
    if (missing.empty())
        return;
    const Detector detector(m_modelPath, m_compute);
    if (detector.info().checksum != m_model.checksum)
        throw Error(m_modelPath, QObject::tr("has changed on disk; try again"));
    scoreRecordings(
        detector, missing, [&](std::size_t index, const FrameMatrix<float>& scores) { write(missing[index], scores); },
        reporter);
}

} // namespace earmark
