#pragma once

#include <QString>

#include <span>

namespace earmark {

/// A folder of files that can be made again, under the user's cache folder. Anyone may delete them at any time.
/// Safe to use from several threads and processes, as long as entries are written atomically.
class DiskCache {
public:
    DiskCache(const QString& name, qint64 maximumBytes);

    /// Where the entry is, or would be. The key must be fit for a file name.
    QString pathFor(const QString& key) const;

    /// Fills the bytes and marks the entry as used, if it is there and has exactly that size.
    bool read(const QString& key, std::span<std::byte> bytes) const;

    /// Protects an entry from the next trim.
    void markUsed(const QString& key) const;

    /// Deletes the least recently used entries until the rest fit. The newest always stays. Lists the whole folder.
    void trim() const;

private:
    QString m_folder;
    qint64 m_maximumBytes;
};

/// Over the values' own memory.
template <typename Value>
QByteArray bytesOf(const std::vector<Value>& values)
{
    return QByteArray::fromRawData(reinterpret_cast<const char*>(values.data()), std::ssize(values) * sizeof(Value));
}

} // namespace earmark
