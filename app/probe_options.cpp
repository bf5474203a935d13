#include "probe_options.h"

#include "base/error.h"

namespace earmark {

QList<QCommandLineOption> probeOptions()
{
    const QString points = QString::number(SampleSettings().points);
    return {{"layer", QObject::tr("The recurrent layer: its number from 1, or last (the default)."), "LAYER", "last"},
            {"class", QObject::tr("Draw frames only from this class. May be repeated."), "NAME"},
            {"background", QObject::tr("Also draw frames that are checked and have no event.")},
            {"overlaps",
             QObject::tr("For a frame with several classes: skip (the default), or count it for the rarest."), "RULE",
             overlapRuleNames().front()},
            {"points",
             QObject::tr("How many frames to draw, up to %1. The default is %2.").arg(mostSampledFrames).arg(points),
             "N", points}};
}

ProbeSettings probeSettings(const Arguments& arguments, const Project& project)
{
    constexpr int mostLayers = 100;
    ProbeSettings settings;
    if (arguments.text("layer") != "last")
        settings.layer = arguments.integer("layer", 1, mostLayers);
    settings.sample.seed = arguments.integer("seed", 0, Arguments::unlimited);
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

QList<QCommandLineOption> probeReportOptions()
{
    const QString perplexity = QString::number(ProbeReportSettings().perplexity);
    return probeOptions() +
           QList<QCommandLineOption>{
               {"outputs", QObject::tr("For the 2-D t-SNE: forward, backward or joined (the default)."), "WHICH",
                outputsNames().back()},
               {"perplexity", QObject::tr("Of the t-SNE. The default is %1.").arg(perplexity), "N", perplexity}};
}

ProbeReportSettings probeReportSettings(const Arguments& arguments, const Project& project, Split split)
{
    ProbeReportSettings settings{
        probeSettings(arguments, project), static_cast<Outputs>(arguments.choice("outputs", outputsNames())),
        arguments.number("perplexity", lowestPerplexity, highestPerplexity), arguments.compute()};
    settings.probe.splits = {split};
    return settings;
}

} // namespace earmark
