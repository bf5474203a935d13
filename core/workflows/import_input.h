#pragma once

#include "base/reporter.h"
#include "project/project.h"

namespace earmark {

struct LabelSource {
    QString path;
    QString name;  ///< Below the folder that it was found in
    QString error; ///< Why it is left out, beginning with its path
    LabelTable table;
};

/// The rows that one label file has for one audio file.
struct NamedAudio {
    std::size_t source = 0;
    std::size_t file = 0; ///< In the source's table
    QString name;         ///< From the label file's own name if it gives none
    double latestStart = 0;
    Id match = 0;   ///< The recording that the name fits, if there is one
    QString reason; ///< Why there is none, unless nothing fits at all
    bool isAmbiguous = false;
};

/// Label files as they were read, and the project as it was then. Threads can share it.
struct ImportInput {
    std::vector<LabelSource> sources;
    std::vector<NamedAudio> audio;
    std::map<QString, std::int64_t> rowsByClass;
    std::vector<Recording> recordings;
    std::vector<SoundClass> classes;

    const FileLabels& labelsOf(const NamedAudio& named) const { return sources[named.source].table.files[named.file]; }

    /// Null if there is none.
    const Recording* recording(Id id) const;
};

/// Reads files, and the label files in folders, and matches them to recordings. A bad file gets an error.
ImportInput readImportInput(const Project& project, const QStringList& paths, Reporter& reporter);

/// Its events and tags.
std::int64_t rowCount(const FileLabels& file);

/// With those that the format passed over.
std::int64_t rowCount(const LabelTable& table);

/// Tables round their times, and encoders pad, so an event may pass the audio's end a little without remark.
constexpr double toleratedOverhangSeconds = 0.25;

/// Why the times cannot be those of the recording; empty if they can.
QString misfit(const NamedAudio& named, const Recording& recording);

} // namespace earmark
