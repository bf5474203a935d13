// The driver of tsne.sh: embeds the tensor "points" of one safetensors file, and writes "positions" to another.
// It also writes the "neighbours" that t-SNE rests on, found again after the timing.

#include "embedding/neighbours.h"
#include "embedding/tsne.h"
#include "model/safetensors.h"
#include "peak_memory.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

using namespace earmark;

namespace {

WeightArray neighboursOf(const FrameMatrix<float>& points, int count)
{
    Workers workers;
    const FrameMatrix<Neighbour> found = nearestNeighbours(points, cellsOf(points, workers), {count}, workers);
    WeightArray rows = {{points.frames(), count}};
    for (const Neighbour& neighbour : found.values)
        rows.values.push_back(static_cast<float>(neighbour.row));
    return rows;
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc != 5)
        throw std::invalid_argument("Usage: tsne_bench POINTS DIMENSIONS SEED POSITIONS");
    WeightArray input = std::move(SafetensorsReader(argv[1]).weights().at("points"));
    FrameMatrix<float> points(0, static_cast<int>(input.shape.at(1)));
    points.values = std::move(input.values);
    const TsneSettings settings = {.dimensions = std::stoi(argv[2]), .seed = std::stoull(argv[3]), .threads = 2};

    QElapsedTimer timer;
    timer.start();
    qint64 lastReport = 0;
    qint64 longestSilence = 0;
    const TsneResult result = tsne(points, settings, [&](double, const FrameMatrix<float>&) {
        longestSilence = std::max(longestSilence, timer.elapsed() - lastReport);
        lastReport = timer.elapsed();
    });
    const QJsonObject measured = {{"seconds", QString::number(timer.nsecsElapsed() / 1e9)},
                                  {"longest_silence", QString::number(longestSilence / 1e3)},
                                  {"megabytes", QString::number(peakMegabytes(QCoreApplication::applicationPid()))},
                                  {"divergence", QString::number(result.divergence)}};
    writeSafetensors(argv[4], measured,
                     {{"positions", {{points.frames(), settings.dimensions}, result.positions.values}},
                      {"neighbours", neighboursOf(points, static_cast<int>(3 * settings.perplexity))}});
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
