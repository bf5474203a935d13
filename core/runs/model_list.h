#pragma once

#include "runs/run_settings.h"

#include <QDateTime>
#include <QJsonArray>

namespace earmark {

/// What a run's files say, so it outlives the process and the window.
enum class RunStatus {
    Absent,     ///< None of its files is there
    Queued,     ///< Only its settings
    Running,    ///< A process holds its lock
    Unfinished, ///< A checkpoint, with or without a model
    Finished    ///< A model without a checkpoint
};

RunStatus runStatus(const QString& modelPath);

/// A run, or a model that came from elsewhere.
struct RunEntry {
    QString modelPath;
    QString name;
    RunStatus status = RunStatus::Absent;
    QDateTime date;
    QString stamp;   ///< Changes whenever the rest may have
    QString problem; ///< Why its model or its settings cannot be read
    QString network;
    std::optional<RunSettings> settings;

    // From the model's header
    bool hasModel = false;
    QJsonObject training;
    QJsonArray history;
    std::size_t pseudoLabelCount = 0;
};

/// NAME-models beside the project. It need not exist.
QString modelFolder(const QString& projectPath);

/// The runs in the folder and the other models, newest first. A damaged file is an entry with a problem.
/// Only files that have changed since the known entries are read.
std::vector<RunEntry> listRuns(const QString& folder, const QStringList& otherModels = {},
                               const std::vector<RunEntry>& known = {});

/// A model path in the folder, with a number after the name if another run has it, so that no model is lost.
QString newModelPath(const QString& folder, const QString& name);

// These throw an Error that names the file. The first two return the new model path.
QString queueRun(const QString& folder, const QString& name, const RunSettings& settings);
QString copyModelInto(const QString& folder, const QString& sourcePath);

/// Its model, settings and checkpoint. Refuses while a process works on it.
void deleteRun(const QString& modelPath);

} // namespace earmark
