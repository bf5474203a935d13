#include "base/error.h"
#include "command.h"
#include "runs/run_settings.h"
#include "workflows/scene_export.h"

namespace earmark {
namespace {

constexpr Span<int> sampleRates{8000, 384'000};

SceneSettings settingsIn(const Arguments& arguments)
{
    SceneSettings settings{arguments.number("seconds", sceneSecondsRange.start, sceneSecondsRange.end)};
    try {
        if (arguments.has("snr"))
            settings.snr = snrRangeIn(arguments.text("snr"));
    } catch (const Error& error) {
        throw Error(QObject::tr("--snr takes %1, not “%2”").arg(error.message(), arguments.text("snr")));
    }
    return settings;
}

void run(const Arguments& arguments, Reporter& reporter)
{
    const SoundSources sources{arguments.positional(1, 1).front(),
                               arguments.has("backgrounds") ? arguments.required("backgrounds") : QString()};
    const SceneSettings settings = settingsIn(arguments);
    const int sampleRate = arguments.integer("sample-rate", sampleRates.start, sampleRates.end);
    const SceneExport request{arguments.required("output"), arguments.integer("count", 1, mostScenes),
                              arguments.integer("seed", 0, Arguments::unlimited), arguments.text("format")};
    requireSceneOutput(request, sources);

    const SceneSynthesizer synthesizer(loadSounds(sources, sampleRate, reporter).bank, settings);
    exportScenes(synthesizer, request, reporter);
    print(QObject::tr("Scenes: %1. Classes: %2. Labels: %3")
              .arg(QString::number(request.count), QString::number(synthesizer.bank().classes.size()),
                   request.labelPath()));
}

} // namespace

Command synthesizeCommand()
{
    return {"synthesize",
            "SOURCES -o FOLDER [options]",
            QObject::tr("Mix sounds into scenes with exact labels.\nSOURCES is a folder with a folder for each class, "
                        "or a project, of which the training events are used."),
            {{{"o", "output"}, QObject::tr("Where to write the scenes and their labels."), "FOLDER"},
             {"count", QObject::tr("How many scenes. The default is %1.").arg(defaultSceneCount), "N",
              QString::number(defaultSceneCount)},
             {"seconds", QObject::tr("The length of each. The default is %1.").arg(SceneSettings().seconds), "S",
              QString::number(SceneSettings().seconds)},
             {"backgrounds", QObject::tr("A folder or file of sound to put under the scenes."), "PATH"},
             {"snr",
              QObject::tr("Each event's dB over the background, by default %1:%2. Without any background, it "
                          "adds noise.")
                  .arg(defaultSnr.start)
                  .arg(defaultSnr.end),
              "LOW:HIGH"},
             {"sample-rate", QObject::tr("The default is 44100."), "HZ", "44100"},
             {"seed", QObject::tr("The same seed gives the same scenes. The default is 0."), "N", "0"},
             formatOption()},
            run};
}

} // namespace earmark
