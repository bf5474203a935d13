#include "probing/network_sections.h"

#include <complex>
#include <numbers>

namespace earmark {
namespace {

using Curve = std::vector<float> StepCurves::*;

QString withoutChunks()
{
    return QObject::tr("This split has no labelled event of the model's classes, so there is no loss to follow.");
}

QString describeChunks(const NetworkProbe& probe)
{
    QString text = QObject::tr("Means over %1 chunks around labelled frames, at %2 steps a second.")
                       .arg(probe.chunks)
                       .arg(probe.frameRate);
    if (probe.layers.front().size() == 1)
        text += ' ' + QObject::tr("This model has no backward direction.");
    return text;
}

/// A panel for each layer, like the one given, with a line for each direction.
void addPanels(Figure& figure, const NetworkProbe& probe, Curve curve, const Panel& like)
{
    const QStringList directions = {QObject::tr("Forward"), QObject::tr("Backward")};
    for (std::size_t layer = 0; layer < probe.layers.size(); ++layer) {
        Panel& panel = figure.panels.emplace_back(like);
        panel.title = like.title.arg(layer + 1);
        for (const StepCurves& curves : probe.layers[layer]) {
            const std::vector<float>& values = curves.*curve;
            const auto first = curve == &StepCurves::reach ? -std::ssize(values) / 2 : 0;
            Series& series = panel.series.emplace_back(Series{directions.at(std::ssize(panel.series))});
            for (std::int64_t step = 0; step < std::ssize(values); ++step) {
                if (values[step] > 0 || (values[step] == 0 && !panel.hasLogY))
                    series.points.push_back({static_cast<double>(first + step), values[step]});
            }
        }
    }
}

/// From 0 Hz to half the rate, with a peak of 1.
std::vector<double> spectrumOf(std::span<const float> taps, int bins)
{
    std::vector<double> magnitudes(bins);
    for (int bin = 0; bin < bins; ++bin) {
        const auto turn = std::polar(1.0, std::numbers::pi * bin / (bins - 1));
        std::complex<double> sum;
        for (const double tap : taps)
            sum = sum * turn + tap;
        magnitudes[bin] = std::abs(sum);
    }
    if (const double peak = std::ranges::max(magnitudes); peak > 0)
        std::ranges::for_each(magnitudes, [peak](double& magnitude) { magnitude /= peak; });
    return magnitudes;
}

ReportSection gradientSection(const NetworkProbe& probe)
{
    ReportSection section{"gradients", QObject::tr("Gradients along time"), withoutChunks()};
    if (probe.layers.empty())
        return section;
    const bool hasCells = !probe.layers.front().front().cellChange.empty();
    section.text =
        QObject::tr("The length of the training loss's gradient by each step's %1. Above, for the loss of all frames. "
                    "Below, for that of one frame, at step 0: how fast it falls shows how far back each direction "
                    "can learn. %2")
            .arg(hasCells ? QObject::tr("cell state") : QObject::tr("output"), describeChunks(probe));
    Figure& figure = section.figure.emplace(Figure{.columns = static_cast<int>(probe.layers.size())});
    addPanels(figure, probe, &StepCurves::gradient,
              {.title = QObject::tr("Layer %1, all frames"),
               .xLabel = QObject::tr("Time step"),
               .yLabel = QObject::tr("Gradient size")});
    addPanels(figure, probe, &StepCurves::reach,
              {.title = QObject::tr("Layer %1, one frame"),
               .xLabel = QObject::tr("Steps from the frame"),
               .yLabel = QObject::tr("Share of step 0"),
               .hasLogY = true});
    return section;
}

ReportSection cellStateSection(const NetworkProbe& probe)
{
    ReportSection section{"cell-states", QObject::tr("Cell states along time"), withoutChunks()};
    if (probe.layers.empty())
        return section;
    if (probe.layers.front().front().cellChange.empty()) {
        section.text = QObject::tr("This model's recurrent layers are GRUs, which have no cell state.");
        return section;
    }
    section.text = QObject::tr("The length of the change that each step makes to the cell state. A direction starts "
                               "from zeros at its own end of the chunk. %1")
                       .arg(describeChunks(probe));
    addPanels(section.figure.emplace(), probe, &StepCurves::cellChange,
              {.title = QObject::tr("Layer %1"),
               .xLabel = QObject::tr("Time step"),
               .yLabel = QObject::tr("Cell-state change")});
    return section;
}

ReportSection filterSection(const NetworkProbe& probe)
{
    ReportSection section{
        "filters", QObject::tr("Filters of the raw-waveform stem"),
        QObject::tr("This network starts from a mel spectrogram, so it has no filters on the waveform. "
                    "The networks resglu-se and glu do.")};
    if (probe.filters.frames() == 0)
        return section;

    constexpr int bins = 257;
    std::vector<std::vector<double>> spectra;
    std::vector<std::pair<std::ptrdiff_t, int>> peaks;
    for (int filter = 0; filter < probe.filters.frames(); ++filter) {
        const auto& spectrum = spectra.emplace_back(spectrumOf(probe.filters.rows(filter, 1), bins));
        peaks.emplace_back(std::ranges::max_element(spectrum) - spectrum.begin(), filter);
    }
    std::ranges::sort(peaks);

    const double highestHertz = probe.sampleRate / 2.0;
    Panel panel{.kind = Panel::Kind::Matrix,
                .xLabel = QObject::tr("Filters, sorted by peak"),
                .yLabel = QObject::tr("Frequency (kHz)"),
                .xRange = Span<double>{0, static_cast<double>(peaks.size())},
                .yRange = Span<double>{0, highestHertz / 1000},
                .cells = std::vector<std::vector<double>>(bins),
                .cellLabel = QObject::tr("Magnitude, of the filter's peak")};
    using enum ReportColumn::Kind;
    ReportTable table{{{"place", QObject::tr("Place"), Count},
                       {"filter", QObject::tr("Filter"), Count},
                       {"peak_hertz", QObject::tr("Peak (Hz)"), Count}}};
    for (const auto& [peak, filter] : peaks) {
        for (int bin = 0; bin < bins; ++bin)
            panel.cells[bin].push_back(spectra[filter][bin]);
        table.rows.push_back({static_cast<int>(table.rows.size()), filter,
                              qRound(highestHertz * static_cast<double>(peak) / (bins - 1))});
    }
    section.text =
        QObject::tr("A column is the magnitude spectrum of one filter, scaled to its own peak. The filters "
                    "start as band-passes on the mel scale, so only departures from that curve were learned.");
    section.table = std::move(table);
    section.figure = Figure{{std::move(panel)}};
    return section;
}

} // namespace

std::vector<ReportSection> networkSections(const NetworkProbe& probe)
{
    return {gradientSection(probe), cellStateSection(probe), filterSection(probe)};
}

} // namespace earmark
