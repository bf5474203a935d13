#pragma once

#include "batch/shard.h"
#include "labels/label_table.h"

namespace earmark {

/// A file of a batch, whether or not it could be read.
struct BatchFile {
    QString name;   ///< Unique in the batch
    QString path;   ///< Absolute
    QString error;  ///< Why it has no result, as a line that names it
    QString damage; ///< Why only a part of it was used
};

/// What a model found in a batch of files, or in a shard of one.
struct BatchResults {
    QStringList classes;
    std::vector<BatchFile> files;

    /// A file for each that could be read, in the same order, with both its scored events and its tags.
    LabelTable found{.isComplete = true, .isPrediction = true};

    Shard shard;
    QString method;  ///< A digest of the model and its settings
    QString listing; ///< A digest of the names and sizes of the files of all shards

    /// Of the files in `found`.
    QStringList pathsRead() const;

    /// A line for each file that could not be read, or not to its end. The journal holds them in English.
    QStringList faults() const;

    std::int64_t eventCount() const;
};

/// Takes every shard of one batch, in any order, by the paths of their labels. Throws an Error that says which is
/// missing, unfinished or from another batch.
BatchResults joinShards(const QStringList& labelPaths);

} // namespace earmark
