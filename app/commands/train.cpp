#include "command.h"
#include "workflows/training.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    const TrainingRequest request{.architecture = architectures.at(arguments.choice("model", architectureNames())),
                                  .steps =
                                      arguments.has("steps") ? arguments.integer("steps", 1, mostTrainingSteps) : 0,
                                  .batchSize = arguments.integer("batch-size", 1, largestBatch),
                                  .seed = arguments.integer("seed", 0, Arguments::unlimited),
                                  .compute = arguments.compute()};
    Project project = Project::open(arguments.positional(1, 1).front());
    const QString path = arguments.required("output");
    const QJsonObject record = trainModel(project, path, request, reporter).training;
    print(QObject::tr("Saved the model of step %1 as %2. Its validation F1 over 50 ms segments is %3.")
              .arg(QString::number(record["best_step"].toInt()), path,
                   QString::number(100 * record["validation_f1"].toDouble(), 'f', 1)));
}

} // namespace

Command trainCommand()
{
    const QStringList names = architectureNames();
    const QList<QCommandLineOption> options = {
        {{"o", "output"}, QObject::tr("The model file to write (NAME.safetensors)."), "MODEL"},
        {"model", QObject::tr("The network: %1.").arg(names.join(", ")), "NAME", names.front()},
        {"steps", QObject::tr("At most this many steps. The default grows with the labelled audio."), "N"},
        {"batch-size", QObject::tr("Chunks in each step. The default is %1.").arg(defaultBatchSize), "N",
         QString::number(defaultBatchSize)},
        {"seed", QObject::tr("The same seed repeats a run. The default is 0."), "N", "0"}};
    return {
        "train", "PROJECT -o MODEL [options]",
        QObject::tr("Train a model on a project's labels.\nIt becomes the model whose predictions the window shows."),
        options + computeOptions(), run};
}

} // namespace earmark
