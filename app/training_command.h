#pragma once

#include "command.h"
#include "runs/run.h"

namespace earmark {

/// Ends a command whose work was stopped by a signal, and can be resumed.
struct Interrupted {};

/// Lets Ctrl+C and SIGTERM stop the run in good order, and makes a lack of memory an error rather than a kill.
void prepareForTraining(const ComputeSettings& compute);

/// --settings and --resume.
QList<QCommandLineOption> runOptions();

/// The settings file, if one is given, or else the base; and over that the options.
RunSettings settingsOfRun(const Arguments& arguments, const RunSettings& base);

/// Throws Interrupted if the run was stopped.
void printResult(const RunResult& result, const QString& modelPath);

} // namespace earmark
