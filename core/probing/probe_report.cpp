#include "probing/probe_report.h"

#include "probing/network_sections.h"
#include "probing/separation_section.h"

namespace earmark {

std::vector<ReportSection> probeSections(const Project& project, const QString& modelPath,
                                         const ProbeReportSettings& settings, Reporter& reporter)
{
    const auto probe = [&](const ProbeSettings& wanted) {
        return probeFrames(project, modelPath, wanted, settings.compute, reporter);
    };
    const TsneSettings tsne{.perplexity = settings.perplexity, .seed = settings.probe.sample.seed};
    ProbeSettings extremes = settings.probe;
    extremes.takesBestAndWorst = true;
    ProbeSettings layers = settings.probe;
    layers.layer = everyLayer;
    layers.sample.points = std::min(layers.sample.points, mostSeparationPoints);

    std::vector<ReportSection> sections;
    sections.push_back(DirectionMap(probe(extremes), tsne).section(reporter));
    sections.push_back(PlaneMap(probe(settings.probe), tsne, settings.outputs).section(reporter));
    sections.push_back(separationSection(probe(layers), reporter));
    std::ranges::move(networkSections(probeNetwork(project, modelPath, settings.probe.splits, tsne.seed, reporter)),
                      std::back_inserter(sections));
    return sections;
}

} // namespace earmark
