#include "probing/separation_section.h"

#include "embedding/separation.h"
#include "probing/frame_plot.h"

namespace earmark {
namespace {

constexpr std::array allOutputs = {Outputs::Forward, Outputs::Backward, Outputs::Joined};

/// With one recording, stretches of this length stand in for recordings.
constexpr int stretchSeconds = 30;

using ByOutputs = std::array<Separation, allOutputs.size()>;

QString titleOf(Outputs outputs)
{
    const QStringList titles = {QObject::tr("Forward alone"), QObject::tr("Backward alone"), QObject::tr("Both")};
    return titles[static_cast<int>(outputs)];
}

struct Groups {
    std::vector<int> byFrame;
    int count = 0;
    bool areStretches = false;
};

Groups groupsOf(const FrameSample& sample)
{
    const auto numbered = [&](bool areStretches) {
        std::map<std::pair<int, std::int64_t>, int> numbers;
        Groups groups{.areStretches = areStretches};
        for (const SampledFrame& one : sample.frames) {
            const auto key = areStretches ? std::pair{one.recording, one.frame / sample.frameRate / stretchSeconds}
                                          : std::pair{sample.recordings[one.recording].group, std::int64_t{0}};
            groups.byFrame.push_back(numbers.try_emplace(key, numbers.size()).first->second);
        }
        groups.count = static_cast<int>(numbers.size());
        return groups;
    };
    const Groups recordings = numbered(false);
    return recordings.count > 1 ? recordings : numbered(true);
}

QVariant cellOf(std::optional<double> value)
{
    return value ? QVariant(*value) : QVariant();
}

ReportTable tableOf(const FrameProbe& probe, const std::vector<ByOutputs>& results)
{
    using enum ReportColumn::Kind;
    ReportTable table{{{"layer", QObject::tr("Layer"), Count},
                       {"class", QObject::tr("Class"), Text},
                       {"frames", QObject::tr("Frames"), Count}}};
    for (const Outputs outputs : allOutputs) {
        const QString key = outputsNames()[static_cast<int>(outputs)];
        table.columns.push_back({key, titleOf(outputs), Percent});
        table.columns.push_back({key + "_standard_error", QObject::tr("±"), Percent});
    }
    for (std::size_t layer = 0; layer < results.size(); ++layer) {
        QVariantList& row = table.rows.emplace_back(QVariantList{probe.layers[layer].number, QObject::tr("(mean)"),
                                                                 static_cast<int>(probe.sample.frames.size())});
        for (const Separation& one : results[layer])
            row << cellOf(one.balancedAccuracy) << one.deviation;
    }
    const auto counts = probe.sample.countsByClass();
    for (std::size_t layer = 0; layer < results.size(); ++layer) {
        for (std::size_t index = 0; index < counts.size(); ++index) {
            if (!probe.sample.classes[index].isChosen)
                continue;
            QVariantList& row = table.rows.emplace_back(
                QVariantList{probe.layers[layer].number, probe.sample.classes[index].name, counts[index]});
            for (const Separation& one : results[layer])
                row << cellOf(one.recallByClass[index]) << QVariant();
        }
    }
    return table;
}

Figure figureOf(const FrameProbe& probe, const std::vector<ByOutputs>& results)
{
    Panel panel{Panel::Kind::Bars, {}, {}, QObject::tr("Frames given their own class (%, mean over classes)")};
    for (const LayerOutputs& layer : probe.layers)
        panel.categories.append(QObject::tr("Layer %1").arg(layer.number));
    for (std::size_t index = 0; index < allOutputs.size(); ++index) {
        Series& series = panel.series.emplace_back(Series{titleOf(allOutputs.at(index))});
        for (const ByOutputs& layer : results)
            series.points.push_back({static_cast<double>(series.points.size()), 100 * *layer.at(index).balancedAccuracy,
                                     100 * layer.at(index).deviation});
    }
    return {{panel}};
}

QString textOf(const FrameProbe& probe, const std::vector<ByOutputs>& results, const Groups& groups)
{
    QStringList gains;
    for (const auto& [forward, backward, joined] : results) {
        const double gain = *joined.balancedAccuracy - std::max(*forward.balancedAccuracy, *backward.balancedAccuracy);
        gains.append(QObject::tr("%1 in layer %2")
                         .arg(QString::asprintf("%+.1f", 100 * gain))
                         .arg(probe.layers[gains.size()].number));
    }
    const auto judged = std::ranges::count_if(results.front().front().recallByClass,
                                              [](const auto& recall) { return recall.has_value(); });
    const QString voters = groups.areStretches ? QObject::tr("other stretches of %1 s").arg(stretchSeconds)
                                               : QObject::tr("other recordings");
    return QObject::tr("Both directions against the better one alone, in points: %1. Each frame gets the class of its "
                       "nearest neighbours among the outputs of %2; the t-SNE plays no part. Chance is %3%. Whiskers "
                       "are standard errors, from resampling %4 independent groups. In stacked layers only the first "
                       "keeps the directions apart, since the others read both from the layer below. %5")
        .arg(gains.join(", "), voters, QString::number(100.0 / static_cast<double>(judged), 'f', 1),
             QString::number(groups.count), describeSample(probe.sample));
}

} // namespace

ReportSection separationSection(const FrameProbe& probe, Reporter& reporter)
{
    ReportSection section{"separation", QObject::tr("What each direction tells apart"), obstacleIn(probe, true)};
    if (!section.text.isEmpty())
        return section;

    const auto labels = FrameClasses::asSampled(probe.sample).labels;
    const Groups groups = groupsOf(probe.sample);
    std::vector<ByOutputs> results(probe.layers.size());
    for (std::size_t step = 0; step < results.size() * allOutputs.size(); ++step) {
        reporter.progress(QObject::tr("Finding neighbours"),
                          static_cast<double>(step) / allOutputs.size() / results.size());
        const auto [layer, index] = std::pair{step / allOutputs.size(), step % allOutputs.size()};
        Separation& result = results[layer].at(index);
        result = separationOf(outputsOf(probe.layers[layer], allOutputs.at(index)), labels, groups.byFrame,
                              static_cast<int>(probe.sample.classes.size()));
        if (!result.balancedAccuracy) {
            section.text = QObject::tr("Fewer than two classes occur in more than one recording. Frames are judged by "
                                       "those of other recordings, since their own holds near copies of them.");
            return section;
        }
    }
    section.text = textOf(probe, results, groups);
    section.table = tableOf(probe, results);
    section.figure = figureOf(probe, results);
    return section;
}

} // namespace earmark
