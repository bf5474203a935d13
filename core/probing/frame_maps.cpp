#include "probing/frame_maps.h"

#include "probing/best_and_worst.h"

namespace earmark {
namespace {

QString describeRun(const FrameProbe& probe, const TsneSettings& settings)
{
    return QObject::tr("%1 Perplexity %2, seed %3.")
        .arg(describeSample(probe.sample), QString::number(settings.perplexity), QString::number(settings.seed));
}

/// So that all panels show one plane.
Span<double> rangeOf(const FrameMatrix<float>& positions, int column)
{
    Span<double> range{positions.at(0, column), positions.at(0, column)};
    for (std::int64_t row = 1; row < positions.frames(); ++row)
        range = {std::min<double>(range.start, positions.at(row, column)),
                 std::max<double>(range.end, positions.at(row, column))};
    const double margin = range.isEmpty() ? 1 : range.length() / 25;
    return {range.start - margin, range.end + margin};
}

QString listWithAuc(const FrameSample& sample, const std::vector<int>& classes)
{
    QStringList names;
    for (const int index : classes)
        names.append(sample.classes[index].name + ' ' + QString::number(*sample.classes[index].auc, 'f', 3));
    return names.join(", ");
}

} // namespace

ReportSection FrameMap::section(Reporter& reporter) const
{
    ReportSection section = heading();
    if (const QString reason = obstacle(); !reason.isEmpty()) {
        section.text = reason;
        return section;
    }
    const auto positions = layOut(reporter, [](const FrameMatrix<float>&) {});
    section.figure = plot(positions, FrameClasses::asSampled(m_probe.sample), Colouring::Labels).figure;
    section.table = frameTable(m_probe, positions);
    return section;
}

QString PlaneMap::obstacle() const
{
    return obstacleIn(probe(), m_outputs == Outputs::Backward);
}

FrameMatrix<float> PlaneMap::layOut(Reporter& reporter, const Watcher& watcher) const
{
    TsneSettings inPlane = settings();
    inPlane.dimensions = 2;
    const auto follow = [&](double fractionDone, const FrameMatrix<float>& positions) {
        reporter.progress(QObject::tr("t-SNE"), fractionDone);
        if (positions.frames() > 0)
            watcher(positions);
    };
    return tsne(outputsOf(layer(), m_outputs), inPlane, follow).positions;
}

FramePlot PlaneMap::plot(const FrameMatrix<float>& positions, const FrameClasses& classes, Colouring colouring) const
{
    const QStringList titles = {QObject::tr("Forward outputs of layer %1"), QObject::tr("Backward outputs of layer %1"),
                                QObject::tr("Forward and backward outputs of layer %1")};
    const Outputs shown = layer().backward.width == 0 ? Outputs::Forward : m_outputs;
    FramePlotter plotter(probe(), classes, positions);
    plotter.addPanel({.title = titles[static_cast<int>(shown)].arg(layer().number),
                      .xLabel = QObject::tr("t-SNE 1"),
                      .yLabel = QObject::tr("t-SNE 2")},
                     colouring);
    return plotter.take();
}

ReportSection PlaneMap::heading() const
{
    return {"tsne", QObject::tr("t-SNE of a recurrent layer"),
            QObject::tr("A point is a frame. Near points are alike to the model; distances between clusters mean "
                        "little. ") +
                describeRun(probe(), settings())};
}

QString DirectionMap::obstacle() const
{
    if (layer().backward.width > 0 && bestAndWorstOf(probe().sample.classes).worst.empty())
        return QObject::tr("Fewer than two classes have an AUC in this split, so there are no best and worst ones. "
                           "A class needs frames in which it is present, and checked frames in which it is absent.");
    return obstacleIn(probe(), true);
}

FrameMatrix<float> DirectionMap::layOut(Reporter& reporter, const Watcher& watcher) const
{
    TsneSettings onLine = settings();
    onLine.dimensions = 1;
    FrameMatrix<float> positions(layer().forward.frames(), 2);
    for (const int axis : {0, 1}) {
        const auto keep = [&](const FrameMatrix<float>& line) {
            for (std::int64_t row = 0; row < line.frames(); ++row)
                positions.at(row, axis) = line.at(row, 0);
        };
        const auto follow = [&](double fractionDone, const FrameMatrix<float>& line) {
            reporter.progress(QObject::tr("t-SNE of each direction"), (axis + fractionDone) / 2);
            keep(line);
            if (line.frames() > 0)
                watcher(positions);
        };
        keep(tsne(axis == 0 ? layer().backward : layer().forward, onLine, follow).positions);
    }
    return positions;
}

FramePlot DirectionMap::plot(const FrameMatrix<float>& positions, const FrameClasses& classes,
                             Colouring /*colouring*/) const
{
    const auto [best, worst] = bestAndWorstOf(probe().sample.classes);
    Panel panel{.xLabel = QObject::tr("Backward t-SNE"),
                .yLabel = QObject::tr("Forward t-SNE"),
                .xRange = rangeOf(positions, 0),
                .yRange = rangeOf(positions, 1)};
    FramePlotter plotter(probe(), classes, positions);
    const auto add = [&](const QString& title, Colouring colouring, const std::vector<int>& shown) {
        panel.title = title.arg(shown.size());
        plotter.addPanel(panel, colouring, shown);
    };
    add(QObject::tr("(a) Best %1: true labels"), Colouring::Labels, best);
    add(QObject::tr("(b) Best %1: predictions"), Colouring::Predictions, best);
    add(QObject::tr("(c) Worst %1: true labels"), Colouring::Labels, worst);
    add(QObject::tr("(d) Worst %1: predictions"), Colouring::Predictions, worst);
    FramePlot plot = plotter.take();
    plot.figure.columns = 2;
    return plot;
}

ReportSection DirectionMap::heading() const
{
    const FrameSample& sample = probe().sample;
    const auto [best, worst] = bestAndWorstOf(sample.classes);
    return {"directions", QObject::tr("Forward against backward outputs"),
            QObject::tr("A point is a frame, placed by a 1-D t-SNE of each direction of layer %1. It is red where the "
                        "model's prediction is not its label. Best by AUC: %2. Worst: %3. %4")
                .arg(QString::number(layer().number), listWithAuc(sample, best), listWithAuc(sample, worst),
                     describeRun(probe(), settings()))};
}

} // namespace earmark
