#include "base/disk_cache.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace earmark {

DiskCache::DiskCache(const QString& name, qint64 maximumBytes)
    : m_folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/earmark/" + name),
      m_maximumBytes(maximumBytes)
{
    QDir().mkpath(m_folder);
}

QString DiskCache::pathFor(const QString& key) const
{
    return m_folder + '/' + key;
}

bool DiskCache::read(const QString& key, std::span<std::byte> bytes) const
{
    QFile file(pathFor(key));
    if (!file.open(QIODevice::ReadOnly) || file.size() != std::ssize(bytes) ||
        file.read(reinterpret_cast<char*>(bytes.data()), file.size()) != std::ssize(bytes))
        return false;
    markUsed(key);
    return true;
}

void DiskCache::markUsed(const QString& key) const
{
    QFile entry(pathFor(key));
    if (entry.open(QIODevice::ReadOnly))
        entry.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
}

void DiskCache::trim() const
{
    const QFileInfoList newestFirst = QDir(m_folder).entryInfoList(QDir::Files, QDir::Time);
    qint64 bytes = 0;
    for (qsizetype index = 0; index < newestFirst.size(); ++index) {
        bytes += newestFirst[index].size();
        if (index > 0 && bytes > m_maximumBytes)
            QFile::remove(newestFirst[index].filePath());
    }
}

} // namespace earmark
