#include "workflows/scene_export.h"

#include "audio/wav_writer.h"
#include "base/error.h"
#include "base/ordered_tasks.h"
#include "labels/label_files.h"
#include "project/project.h"
#include "workflows/export_formats.h"

#include <QDir>
#include <QLocale>
#include <QScopeGuard>
#include <QStorageInfo>

namespace earmark {
namespace {

/// With the seed, so that the scenes of several exports can join one project.
QString sceneName(const SceneExport& request, int index)
{
    return QString("scene-%1-%2.wav").arg(request.seed).arg(index + 1, 6, 10, QChar('0'));
}

QString scenePath(const SceneExport& request, int index)
{
    return QDir(request.folder).filePath(sceneName(request, index));
}

void requireFreePaths(const SceneExport& request)
{
    if (QFileInfo(request.folder).isFile())
        throw Error(request.folder, QObject::tr("is a file, not a folder"));
    const auto requireFree = [](const QString& path) {
        if (const QFileInfo file(path); file.exists() || file.isSymLink())
            throw Error(path, QObject::tr("exists, and will not be replaced; choose another folder"));
    };
    requireFree(request.labelPath());
    for (int index = 0; index < request.count; ++index)
        requireFree(scenePath(request, index));
}

void requireRoom(const SceneExport& request, std::int64_t sceneLength)
{
    const std::int64_t bytes = request.count * sceneLength * std::int64_t{sizeof(qint16)};
    if (const qint64 room = QStorageInfo(request.folder).bytesAvailable(); room >= 0 && bytes > room)
        throw Error(request.folder, QObject::tr("has room for %1, and the scenes take %2")
                                        .arg(QLocale().formattedDataSize(room), QLocale().formattedDataSize(bytes)));
}

FileLabels labelsOf(const Scene& scene, const SoundBank& bank, const QString& name)
{
    const double rate = bank.sampleRate;
    FileLabels file{.fileName = name, .duration = scene.samples.size() / rate, .sampleRate = bank.sampleRate};
    for (int index = 0; index < bank.classes.size(); ++index) {
        for (const SampleSpan& span : scene.present[index])
            file.labels.push_back({{span.start / rate, span.end / rate}, bank.classes[index]});
    }
    std::ranges::stable_sort(file.labels, {}, &TimedLabel::time);
    return file;
}

} // namespace

QString SceneExport::labelPath() const
{
    return QDir(folder).filePath(holdsOneRecording(format) ? "labels/" : "labels." + labelFormatExtension(format));
}

void requireSceneOutput(const SceneExport& request, const SoundSources& sources)
{
    requireFreePaths(request);
    const QFileInfo folder(QDir::cleanPath(request.folder));
    const QString inside = (folder.exists() ? folder.canonicalFilePath() : normalisedPath(folder.filePath())) + '/';
    for (const QString& source : {sources.path, sources.backgrounds}) {
        if (QFileInfo(source).isDir() && inside.startsWith(QFileInfo(source).canonicalFilePath() + '/'))
            throw Error(request.folder,
                        QObject::tr("lies within %1, where the scenes would pass for sources").arg(source));
    }
}

void exportScenes(const SceneSynthesizer& synthesizer, const SceneExport& request, Reporter& reporter)
{
    requireFreePaths(request);
    const bool isNewFolder = !QFileInfo::exists(request.folder);
    if (!QDir().mkpath(request.folder))
        throw Error(request.folder, QObject::tr("cannot be created"));
    int started = 0;
    auto takeBack = qScopeGuard([&] {
        for (int index = 0; index < started; ++index)
            QFile::remove(scenePath(request, index));
        if (isNewFolder)
            QDir().rmdir(request.folder);
    });
    requireRoom(request, synthesizer.sceneLength());

    LabelTable table{.isComplete = true};
    OrderedTasks tasks;
    while (started < request.count) {
        tasks.submit([&, index = started++]() -> OrderedTasks::Continuation {
            const Scene scene = synthesizer.scene(request.seed, index);
            writeWav(scenePath(request, index), scene.samples, synthesizer.bank().sampleRate);
            return [&, index, labels = labelsOf(scene, synthesizer.bank(), sceneName(request, index))] {
                table.files.push_back(labels);
                reporter.progress(QObject::tr("Writing scenes"), (index + 1.0) / request.count);
            };
        });
    }
    tasks.finish();
    const QStringList losses = writeLabelFile(table, request.format, request.labelPath());
    takeBack.dismiss();
    for (const QString& loss : losses)
        reporter.note(loss);
}

} // namespace earmark
