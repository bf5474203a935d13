#include "workflows/import_input.h"

#include "base/error.h"
#include "base/undecodable_names.h"
#include "labels/label_files.h"
#include "workflows/import_matching.h"

#include <QDirIterator>

namespace earmark {
namespace {

/// Only a folder is sifted by extension, because it may hold audio and much else.
std::vector<LabelSource> labelFilesIn(const QString& folder)
{
    const QStringList patterns{"*.txt", "*.tsv",      "*.csv", "*.ann",  "*.gt",  "*.lab",
                               "*.eaf", "*.textgrid", "*.svl", "*.jams", "*.json"};
    QStringList paths = undecodablePathsIn(folder, patterns);
    for (QDirIterator entries(folder, patterns, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        paths += entry.isDir() ? undecodablePathsIn(entry.filePath(), patterns) : QStringList(entry.filePath());
    }
    std::vector<LabelSource> sources;
    for (const QString& path : std::as_const(paths))
        sources.push_back(
            {path, QDir(QDir(folder).absolutePath()).relativeFilePath(QFileInfo(path).absoluteFilePath())});
    std::ranges::sort(sources, {}, &LabelSource::name);
    if (sources.empty())
        sources.push_back({folder, folder, Error(folder, QObject::tr("no label files were found there")).message()});
    return sources;
}

std::vector<LabelSource> findSources(const QStringList& paths)
{
    std::vector<LabelSource> sources;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir())
            std::ranges::move(labelFilesIn(path), std::back_inserter(sources));
        else
            sources.push_back({path, QFileInfo(path).fileName()});
    }
    return sources;
}

void listAudioAndClasses(ImportInput& input, std::size_t index)
{
    const LabelSource& source = input.sources[index];
    for (std::size_t fileIndex = 0; fileIndex < source.table.files.size(); ++fileIndex) {
        const FileLabels& file = source.table.files[fileIndex];
        NamedAudio named{index, fileIndex, file.fileName.isEmpty() ? audioNameOfLabelFile(source.name) : file.fileName};
        for (const TimedLabel& label : file.labels) {
            named.latestStart = std::max(named.latestStart, label.time.start);
            ++input.rowsByClass[label.className];
        }
        for (const QString& tag : file.tags)
            ++input.rowsByClass[tag];
        input.audio.push_back(std::move(named));
    }
}

} // namespace

const Recording* ImportInput::recording(Id id) const
{
    const auto found = std::ranges::lower_bound(recordings, id, {}, &Recording::id);
    return found != recordings.end() && found->id == id ? &*found : nullptr;
}

ImportInput readImportInput(const Project& project, const QStringList& paths, Reporter& reporter)
{
    const RecordingLookup lookup(project);
    ImportInput input{.sources = findSources(paths), .recordings = lookup.recordings(), .classes = project.classes()};
    for (std::size_t index = 0; index < input.sources.size(); ++index) {
        reporter.progress(QObject::tr("Reading labels"), static_cast<double>(index) / input.sources.size());
        LabelSource& source = input.sources[index];
        try {
            if (source.error.isEmpty())
                source.table = readLabelFile(source.path);
        } catch (const Error& error) {
            source.error = error.message();
        }
        listAudioAndClasses(input, index);
    }
    matchRecordings(input, lookup);
    return input;
}

std::int64_t rowCount(const FileLabels& file)
{
    return std::ssize(file.labels) + file.tags.size();
}

std::int64_t rowCount(const LabelTable& table)
{
    std::int64_t rows = 0;
    for (const FileLabels& file : table.files)
        rows += rowCount(file);
    for (const PassedOver& passed : table.passedOver)
        rows += passed.rows;
    return rows;
}

QString misfit(const NamedAudio& named, const Recording& recording)
{
    if (named.latestStart <= recording.duration() + toleratedOverhangSeconds)
        return {};
    return QObject::tr("an event starts at %1 s, but %2 lasts only %3 s; are these its labels, and in seconds?")
        .arg(QString::number(named.latestStart), recording.name, QString::number(recording.duration()));
}

} // namespace earmark
