#include "runs/model_list.h"

#include "base/error.h"
#include "model/model_file.h"
#include "project/project.h"
#include "runs/run_files.h"

#include <QLockFile>

#include <map>

namespace earmark {
namespace {

bool isLocked(const RunFiles& files)
{
    // Trying a lock that is not there could take it from a run that is just starting.
    if (!QFileInfo::exists(files.stem + ".lock"))
        return false;
    QLockFile lock(files.stem + ".lock");
    lock.setStaleLockTime(0);
    return !lock.tryLock() && lock.error() == QLockFile::LockFailedError;
}

QStringList modelPathsIn(const QDir& folder)
{
    QStringList paths;
    for (const QString ending : {".safetensors", ".settings.json", ".checkpoint"}) {
        for (const QString& name : folder.entryList({'*' + ending}, QDir::Files | QDir::CaseSensitive))
            paths.append(folder.filePath(name.chopped(ending.size()) + ".safetensors"));
    }
    return paths;
}

/// All that needs no file to be opened.
RunEntry glanceAt(const QString& modelPath)
{
    const RunFiles files(modelPath);
    RunEntry entry{.modelPath = modelPath, .name = QFileInfo(files.stem).fileName(), .status = runStatus(modelPath)};
    entry.stamp = QString::number(static_cast<int>(entry.status));
    for (const QFileInfo& file : {QFileInfo(files.settings), QFileInfo(files.model)}) {
        if (file.exists())
            entry.date = file.lastModified();
        entry.stamp += QString(" %1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    }
    if (!entry.date.isValid())
        entry.date = QFileInfo(files.checkpoint).lastModified();
    return entry;
}

void readFiles(RunEntry& entry)
{
    const RunFiles files(entry.modelPath);
    try {
        if (QFileInfo::exists(files.model) || entry.status == RunStatus::Absent) {
            const ModelInfo info = readModelInfo(files.model);
            entry.hasModel = true;
            entry.network = QString::fromUtf8(info.architecture.name);
            entry.training = info.training;
            entry.history = info.history;
            entry.pseudoLabelCount = info.pseudoLabels.size();
            if (const QJsonValue settings = info.training["settings"]; settings.isObject())
                entry.settings = withSettings({}, settings.toObject(), QFileInfo(files.model).absolutePath());
        } else if (QFileInfo::exists(files.settings)) {
            entry.settings = readSettingsFile(files.settings);
            entry.network = entry.settings->network;
        }
    } catch (const Error& error) {
        entry.problem = error.message();
    }
}

} // namespace

RunStatus runStatus(const QString& modelPath)
{
    const RunFiles files(modelPath);
    if (isLocked(files))
        return RunStatus::Running;
    if (QFileInfo::exists(files.checkpoint))
        return RunStatus::Unfinished;
    if (QFileInfo::exists(files.model))
        return RunStatus::Finished;
    return QFileInfo::exists(files.settings) ? RunStatus::Queued : RunStatus::Absent;
}

QString modelFolder(const QString& projectPath)
{
    const QFileInfo project(normalisedPath(projectPath));
    return project.dir().filePath(project.completeBaseName() + "-models");
}

std::vector<RunEntry> listRuns(const QString& folder, const QStringList& otherModels,
                               const std::vector<RunEntry>& known)
{
    std::map<QString, const RunEntry*> knownByFile;
    for (const RunEntry& entry : known)
        knownByFile[normalisedPath(entry.modelPath)] = &entry;

    std::map<QString, QString> pathsByFile;
    for (const QString& path : modelPathsIn(folder) + otherModels)
        pathsByFile.emplace(normalisedPath(path), path);

    std::vector<RunEntry> entries;
    for (const auto& [file, path] : pathsByFile) {
        RunEntry& entry = entries.emplace_back(glanceAt(path));
        if (const RunEntry* before = knownByFile[file]; before != nullptr && before->stamp == entry.stamp)
            entry = *before;
        else
            readFiles(entry);
    }
    std::ranges::stable_sort(entries, std::greater(), &RunEntry::date);
    return entries;
}

QString newModelPath(const QString& folder, const QString& name)
{
    const QString stem = QDir(folder).filePath(name);
    QString path = stem + ".safetensors";
    for (int number = 2; runStatus(path) != RunStatus::Absent; ++number)
        path = stem + '-' + QString::number(number) + ".safetensors";
    return path;
}

QString queueRun(const QString& folder, const QString& name, const RunSettings& settings)
{
    QDir(folder).mkpath(".");
    const QString path = newModelPath(folder, name);
    writeSettingsFile(settings, RunFiles(path).settings);
    return path;
}

QString copyModelInto(const QString& folder, const QString& sourcePath)
{
    const Model model = readModel(sourcePath);
    QDir(folder).mkpath(".");
    const QString path = newModelPath(folder, QFileInfo(sourcePath).completeBaseName());
    writeModel(model, path);
    return path;
}

void deleteRun(const QString& modelPath)
{
    const RunFiles files(modelPath);
    if (isLocked(files))
        throw Error(modelPath, QObject::tr("is still being trained"));
    // In this order, what a failure leaves never passes for a finished or a queued run.
    for (const QString& path : {files.settings, files.model, files.checkpoint}) {
        if (QFile file(path); file.exists() && !file.remove())
            throw Error(path, QObject::tr("cannot be deleted (%1)").arg(file.errorString()));
    }
}

} // namespace earmark
