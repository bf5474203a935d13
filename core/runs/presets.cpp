#include "runs/presets.h"

#include "base/error.h"

#include <QObject>

namespace earmark {

std::vector<Preset> presets()
{
    return {
        {"compact",
         QObject::tr("Compact"),
         QObject::tr("A small network that learns well from few labels, in minutes. It fits itself to your recordings "
                     "and events, and learns from unlabelled audio too."),
         {}},
        {"ensemble",
         QObject::tr("Ensemble (most accurate)"),
         QObject::tr("Three compact networks that decide together. It takes three times as long to train and to run."),
         {.network = "ensemble"}},
        {"pretrained",
         QObject::tr("Compact with a pretrained encoder"),
         QObject::tr("Compact, joined to the first layers of Whisper. The first run fetches 151 MB from Hugging Face."),
         {.encoder = "openai/whisper-tiny"}},
        {"cbrnn",
         QObject::tr("CBRNN"),
         QObject::tr("The first paper's network. It learns from events, or from tags if they are most of the labels."),
         {.network = "cbrnn"}},
        {"tl-cbrnn",
         QObject::tr("tl-CBRNN: pre-train, then transfer"),
         QObject::tr("The CBRNN, which first learns from synthetic scenes. They are made from your own events, or "
                     "from a folder of sounds."),
         {.network = "cbrnn", .pretrain = true, .snr = Span<double>{-3, 20}}},
        {"crnn",
         QObject::tr("CRNN (baseline)"),
         QObject::tr("The CBRNN without its backward direction."),
         {.network = "crnn"}},
        {"weak-cbrnn",
         QObject::tr("CBRNN from tags"),
         QObject::tr("The second paper's three stages on the CBRNN. They use tags, events and unlabelled audio."),
         {.network = "cbrnn", .recipe = Recipe::Weak}},
        {"weak-resglu-se-narrow",
         QObject::tr("ResGLU-SE from tags, narrow"),
         QObject::tr("The second paper's network and three stages, at a quarter of the width, which a processor can "
                     "train."),
         {.network = "resglu-se", .width = 0.25, .recipe = Recipe::Weak}},
        {"weak-resglu-se",
         QObject::tr("ResGLU-SE from tags, full size"),
         QObject::tr("The second paper's network and three stages at full size. This is work for a GPU."),
         {.network = "resglu-se", .recipe = Recipe::Weak}},
    };
}

Preset presetNamed(const QString& name)
{
    QStringList names;
    for (const Preset& preset : presets()) {
        if (preset.name == name.toLower())
            return preset;
        names.append(preset.name);
    }
    throw Error(QObject::tr("there is no preset “%1”; there are %2").arg(name, names.join(", ")));
}

} // namespace earmark
