#pragma once

#include "labels/label_table.h"

#include <QHash>

namespace earmark {

/// Collects what a reader finds, with each recording once.
class TableBuilder {
public:
    /// Adds the file if it is new. The reference lasts until the next call.
    FileLabels& file(const QString& name);
    const std::vector<FileLabels>& files() const { return m_table.files; }

    void passOver(const QString& reason, std::int64_t rows = 1);

    LabelTable finish() { return std::move(m_table); }

private:
    LabelTable m_table;
    QHash<QString, std::size_t> m_indices;
    std::size_t m_latest = 0;
};

/// Each tag is kept once, and an empty one not at all.
void addTag(FileLabels& file, const QString& className);
void addToNote(TimedLabel& label, const QString& text);

std::int64_t countLabels(const LabelTable& table, bool (*isCounted)(const TimedLabel&));

/// A detector scores every event; a person at most some.
bool isAllScored(const LabelTable& table);

/// For formats that put an event on the first channel unless told otherwise: there, it means something only beside
/// another channel.
void forgetDefaultChannel(LabelTable& table);

/// Cuts each absolute path that does not exist here down to the file's name, with as many folders as it takes to tell
/// it from the table's other files.
void shortenForeignPaths(LabelTable& table);

} // namespace earmark
