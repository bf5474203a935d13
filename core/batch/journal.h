#pragma once

#include "batch/batch_results.h"

#include <QFile>
#include <QHash>
#include <QLockFile>

namespace earmark {

/// What a batch has done so far, in a hidden file of JSON lines beside its labels: a heading, a line for each finished
/// file, and once the batch has ended a list of its files. Lines are only added, so a kill costs at most the last.
/// Throws an Error.
class Journal {
public:
    /// Takes the classes, shard and method of the batch. It goes on from an earlier journal of the same method, and
    /// changes nothing until something is added.
    Journal(const QString& labelPath, BatchResults batch, bool startsAfresh);

    /// Tells whether a file's line still holds. Empty if it has none.
    QString stampOf(const QString& name) const { return m_stamps.value(name); }

    void add(const FileLabels& found, const QString& damage, const QString& stamp);
    void finish(const std::vector<BatchFile>& files, const QString& listing);

private:
    void write(const QJsonObject& line);

    BatchResults m_batch;
    QFile m_file;
    QLockFile m_lock;
    qint64 m_keptBytes = 0;
    QHash<QString, QString> m_stamps;
};

/// Throws an Error unless the batch has ended.
BatchResults readJournal(const QString& labelPath);

} // namespace earmark
