#include "base/error.h"
#include "probe_options.h"
#include "probing/probe_files.h"
#include "workflows/audio_links.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    const QStringList paths = arguments.positional(2, 2);
    const QString output = arguments.required("output");
    Project project = Project::open(paths[0]);
    ProbeSettings settings = probeSettings(arguments, project);
    if (arguments.has("all-layers"))
        settings.layer = everyLayer;
    settings.takesBestAndWorst = arguments.has("best-and-worst");
    settings.splits = arguments.text("split") == "all"
                          ? std::vector{Split::Train, Split::Validation, Split::Test}
                          : std::vector{static_cast<Split>(arguments.choice("split", splitNames() << "all"))};
    if (settings.takesBestAndWorst && settings.splits.size() > 1)
        throw Error(QObject::tr("--best-and-worst ranks the classes in one split, not in all"));
    const ComputeSettings compute = arguments.compute();
    requireProbeOutput(output);
    reconnectAudio(project, reporter);

    if (arguments.has("network")) {
        writeProbe(probeNetwork(project, paths[1], settings.splits, settings.sample.seed, reporter), output);
        return;
    }
    FrameProbe probe = probeFrames(project, paths[1], settings, compute, reporter);
    const QString summary = describeSample(probe.sample);
    writeProbe(std::move(probe), output);
    print(summary);
}

} // namespace

Command probeCommand()
{
    const QList<QCommandLineOption> options = {
        {{"o", "output"}, QObject::tr("Where to write the safetensors file."), "PATH"},
        {"split", QObject::tr("train, validation (the default), test or all."), "SPLIT", splitName(Split::Validation)},
        {"seed", QObject::tr("The same seed draws the same frames. The default is 0."), "N", "0"},
        {"all-layers", QObject::tr("The outputs of every recurrent layer.")},
        {"best-and-worst", QObject::tr("Draw frames from the five best and five worst classes by AUC.")},
        {"network", QObject::tr("In place of frames: gradients and cell states along time, and the stem's filters.")}};
    return {"probe", "PROJECT MODEL -o PATH [options]",
            QObject::tr("Write what goes on inside a model.\nThat is the forward and backward outputs of a recurrent "
                        "layer, for a balanced sample of labelled frames."),
            options + probeOptions() + computeOptions(), run};
}

} // namespace earmark
