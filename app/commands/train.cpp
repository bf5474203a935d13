#include "base/error.h"
#include "json_text.h"
#include "project/split_title.h"
#include "runs/presets.h"
#include "runs/run_preview.h"
#include "training_command.h"

#include <cmath>

namespace earmark {
namespace {

void printPreview(const QJsonObject& preview)
{
    print(QObject::tr("Events, their seconds, seconds known to be free of them, and tagged recordings:"));
    for (const QJsonValue row : preview["classes"].toArray()) {
        print(row["name"].toString() + (row["is_learned"].toBool() ? "" : QObject::tr(" (not learned)")));
        for (const Split split : {Split::Train, Split::Validation, Split::Test}) {
            const QJsonValue amount = row[splitName(split)];
            print(QString("  %1%2%3 s%4 s%5")
                      .arg(splitTitle(split), -12)
                      .arg(amount["events"].toInt(), 8)
                      .arg(amount["present_seconds"].toDouble(), 10, 'f', 1)
                      .arg(amount["absent_seconds"].toDouble(), 10, 'f', 1)
                      .arg(amount["tagged"].toInt(), 8));
        }
    }
    for (const QJsonValue stage : preview["stages"].toArray())
        print(QObject::tr("Stage: %1, at most %2 steps.").arg(stage["title"].toString()).arg(stage["steps"].toInt()));
    for (const QJsonValue warning : preview["warnings"].toArray())
        print(warning.toString());
    if (const QJsonArray obstacles = preview["obstacles"].toArray(); !obstacles.isEmpty())
        throw Error(obstacles.first().toString());
    print(QObject::tr("On %1 the run takes up to about %2 min.")
              .arg(preview["device"].toString())
              .arg(std::ceil(preview["seconds"].toDouble() / 60)));
}

void run(const Arguments& arguments, Reporter& reporter)
{
    if (arguments.has("preset") && arguments.has("settings"))
        throw Error(QObject::tr("--preset and --settings cannot be given together"));
    if (arguments.has("dry-run") && arguments.has("resume"))
        throw Error(QObject::tr("--dry-run and --resume cannot be given together"));
    const RunSettings settings = settingsOfRun(arguments, presetNamed(arguments.text("preset")).settings);
    Project project = Project::open(arguments.positional(1, 1).front());
    if (arguments.has("dry-run")) {
        const QJsonObject preview = madeForOutput(arguments, [&] { return previewRun(project, settings); });
        arguments.has("json") ? print(preview) : printPreview(preview);
        return;
    }
    if (!settings.pretrain && (arguments.has("sources") || arguments.has("backgrounds") || arguments.has("snr")))
        throw Error(QObject::tr("--sources, --backgrounds and --snr describe scenes, so they need --pretrain"));
    const QString path = arguments.required("output");
    prepareForTraining(settings.compute);
    printResult(trainModel(project, path, settings,
                           {.resumes = arguments.has("resume"), .keepsStageModels = arguments.has("keep-stages")},
                           reporter),
                path);
}

} // namespace

Command trainCommand()
{
    QStringList names;
    for (const Preset& preset : presets())
        names.append(preset.name);
    const QList<QCommandLineOption> options = {
        {"preset", QObject::tr("Start from these settings: %1.").arg(names.join(", ")), "NAME", names.front()},
        {"keep-stages", QObject::tr("Also save the best model of each earlier stage, as NAME.stageN.safetensors.")},
        {"dry-run", QObject::tr("Show the labelled time, the problems and the time needed, and change nothing.")},
        jsonOption(),
        translatedJsonOption()};
    return {
        "train", "PROJECT -o MODEL [options]",
        QObject::tr("Train a model on a project's labels.\nIt becomes the model whose predictions the window shows. "
                    "Ctrl+C keeps the best model so far."),
        runOptions() + options + settingsOptions(), run};
}

} // namespace earmark
