#include "probe_options.h"

#include "base/error.h"

namespace earmark {

QList<QCommandLineOption> probeOptions()
{
    const QString points = QString::number(SampleSettings().points);
    return {
        {"layer", QObject::tr("The recurrent layer: its number from 1, last (the default) or all."), "LAYER", "last"},
        {"class", QObject::tr("Only frames of this class. May be repeated."), "NAME"},
        {"background", QObject::tr("Also frames that are checked and have no event.")},
        {"overlaps", QObject::tr("For a frame with several classes: skip (the default), or count it for the rarest."),
         "RULE", overlapRuleNames().front()},
        {"points", QObject::tr("How many frames, up to %1. The default is %2.").arg(mostSampledFrames).arg(points), "N",
         points}};
}

ProbeSettings probeSettings(const Arguments& arguments, const Project& project)
{
    constexpr int mostLayers = 100;
    ProbeSettings settings;
    if (const QString layer = arguments.text("layer"); layer != "last")
        settings.layer = layer == "all" ? everyLayer : arguments.integer("layer", 1, mostLayers);
    settings.sample.hasBackground = arguments.has("background");
    settings.sample.overlaps = static_cast<OverlapRule>(arguments.choice("overlaps", overlapRuleNames()));
    settings.sample.points = arguments.integer("points", 1, mostSampledFrames);

    const auto classes = project.classes();
    for (const QString& name : arguments.texts("class")) {
        const auto found = std::ranges::find(classes, name, &SoundClass::name);
        if (found == classes.end())
            throw Error(project.path(), QObject::tr("has no class “%1”").arg(name));
        settings.sample.classIds.push_back(found->id);
    }
    return settings;
}

} // namespace earmark
