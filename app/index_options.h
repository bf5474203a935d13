#pragma once

#include "command.h"
#include "model/model_file.h"
#include "project/project.h"

namespace earmark {

/// --no-model, and where the model runs.
QList<QCommandLineOption> indexOptions();

/// Indexes what is missing, with the given model or else the project's active one, and returns that model.
std::optional<ModelInfo> prepareIndex(Project& project, const QString& givenModel, const Arguments& arguments,
                                      Reporter& reporter);

/// The recording's name, and the start and end in seconds.
QJsonObject placeToJson(const std::vector<Recording>& recordings, Id recordingId, SampleSpan span);

/// The objects under `name` with --json, and otherwise a table with tabs. Its columns are those of the place and these.
void printPlaces(const QJsonArray& places, const QString& name, const QStringList& keys, const Arguments& arguments);

} // namespace earmark
