#include "base/error.h"
#include "batch/batch_run.h"
#include "delivery_options.h"
#include "labels/label_files.h"
#include "language/english.h"

#include <QDir>

#include <cmath>

namespace earmark {
namespace {

Shard shardOf(const Arguments& arguments)
{
    const std::optional<Shard> shard = shardFrom(arguments.text("shard"));
    if (!shard)
        throw Error(
            QObject::tr("--shard takes I/N, where I counts from 1 to N, not “%1”").arg(arguments.text("shard")));
    for (const char* option : {"activity", "project"}) {
        if (shard->count > 1 && arguments.has(option))
            throw Error(QObject::tr("--%1 needs all shards, so give it to earmark join").arg(option));
    }
    return *shard;
}

std::map<QString, double> thresholdsOf(const Arguments& arguments)
{
    std::map<QString, double> thresholds;
    for (const QString& text : arguments.texts("threshold")) {
        const double value = text.section('=', -1).toDouble();
        if (std::isnan(value) || value <= 0 || value > 1)
            throw Error(
                QObject::tr("--threshold takes CLASS=SCORE or SCORE, above 0 and at most 1, not “%1”").arg(text));
        thresholds[text.contains('=') ? text.section('=', 0, -2).normalized(QString::NormalizationForm_C) : QString()] =
            value;
    }
    return thresholds;
}

/// The next run would take such clips for recordings.
void requireClipsOutside(const QString& clipsFolder, const QStringList& inputs)
{
    const auto folderOf = [](const QString& path) {
        return QDir::cleanPath(QDir(path).absolutePath() + "/-").chopped(1);
    };
    for (const QString& input : inputs) {
        if (!clipsFolder.isEmpty() && folderOf(clipsFolder).startsWith(folderOf(input)))
            throw Error(clipsFolder, QObject::tr("lies among the recordings; keep the clips somewhere else"));
    }
}

void run(const Arguments& arguments, Reporter& reporter)
{
    const QStringList paths = arguments.positional(2, Arguments::unlimited);
    const Delivery delivery = deliveryFrom(arguments);
    requireClipsOutside(delivery.clipsFolder, paths.mid(1));
    const BatchSettings settings{.modelPath = paths.front(),
                                 .inputs = paths.mid(1),
                                 .labelPath = delivery.labelPath,
                                 .hasFilePerRecording = holdsOneRecording(delivery.format),
                                 .shard = shardOf(arguments),
                                 .startsAfresh = arguments.has("restart"),
                                 .compute = arguments.compute(),
                                 .thresholds = thresholdsOf(arguments),
                                 .scoresFolder = arguments.text("scores"),
                                 .embeddingsFolder = arguments.text("embeddings")};
    BatchRun batch;
    workInEnglish(reporter, [&](Reporter& console) { batch = runBatch(settings, console); });
    if (!batch.results)
        return;
    print(deliver(std::move(*batch.results), delivery, reporter).join('\n'));
    if (batch.doneBefore > 0)
        print(QObject::tr("Files that an earlier run had finished: %1.").arg(batch.doneBefore));
}

} // namespace

Command detectCommand()
{
    const QList<QCommandLineOption> options = {
        {"scores", QObject::tr("Also write each recording's frame scores as a NumPy file."), "FOLDER"},
        {"embeddings", QObject::tr("Also write each recording's frame embeddings as a NumPy file."), "FOLDER"},
        {"threshold", QObject::tr("Replace the threshold of one class, or of all. Can be repeated."), "[CLASS=]SCORE"},
        {"shard", QObject::tr("Do only part I of N. earmark join puts the parts together."), "I/N", "1/1"},
        {"restart", QObject::tr("Repeat the files that an earlier run has finished.")}};
    return {"detect", "MODEL AUDIO|FOLDER... -o PATH [options]",
            QObject::tr("Find events in recordings.\nThe format dcase-weak gives the model's tags instead. A file that "
                        "cannot be read is reported, and the rest go on. Run it again to go on after an interruption."),
            deliveryOptions() + options + computeOptions(), run};
}

} // namespace earmark
