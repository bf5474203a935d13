#include "training_command.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    const RunSettings settings =
        withSettings(settingsOfRun(arguments, {}), {{"sources", arguments.positional(1, 1).front()}});
    const QString path = arguments.required("output");
    prepareForTraining(settings.compute);
    printResult(pretrainModel(path, settings, {.resumes = arguments.has("resume")}, reporter), path);
}

} // namespace

Command pretrainCommand()
{
    return {"pretrain", "SOURCES -o MODEL [options]",
            QObject::tr("Train a model on synthetic scenes, for train --init.\nSOURCES has a folder for each class, or "
                        "is a project, whose training events are then used."),
            runOptions() + settingsOptions({"recipe", "augment", "freeze", "pretrain", "sources", "pretrain-steps"}),
            run};
}

} // namespace earmark
