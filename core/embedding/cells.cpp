#include "embedding/cells.h"

#include "base/error.h"
#include "embedding/point_block.h"

#include <algorithm>
#include <cmath>

namespace earmark {
namespace {

constexpr int smallestMeanSize = 128;
constexpr int samplesPerCell = 32;
constexpr int rounds = 5;

Cells rowsByCentre(const FrameMatrix<float>& points, std::span<const int> rows, const FrameMatrix<float>& centres,
                   Workers& workers, const Workers::Progress& progress)
{
    const PointBlock block(centres, firstRows(centres.frames()));
    std::vector<int> nearest(rows.size());
    const auto assign = [&](int first, int end) {
        block.measure(points, rows.subspan(first, end - first), [&](int place, std::span<const float> distances) {
            nearest[first + place] = static_cast<int>(std::ranges::min_element(distances) - distances.begin());
        });
    };
    workers.forRanges(static_cast<int>(rows.size()), 384, assign, progress);
    Cells cells(centres.frames());
    for (std::size_t place = 0; place < rows.size(); ++place)
        cells[nearest[place]].push_back(rows[place]);
    std::erase_if(cells, [](const std::vector<int>& cell) { return cell.empty(); });
    return cells;
}

void checkValues(const FrameMatrix<float>& points)
{
    constexpr float largest = 1e15F;
    const auto bad = std::ranges::find_if_not(points.values, [](float value) { return std::abs(value) <= largest; });
    if (bad != points.values.end()) {
        throw Error(QObject::tr("Point %1 has the value %2, so distances to it cannot be measured")
                        .arg((bad - points.values.begin()) / points.width + 1)
                        .arg(*bad));
    }
}

} // namespace

Cells cellsOf(const FrameMatrix<float>& points, Workers& workers, const Workers::Progress& progress)
{
    const int count = static_cast<int>(points.frames());
    if (count == 0)
        return {};
    checkValues(points);
    const int cellCount = std::clamp(count / smallestMeanSize, 1, static_cast<int>(2 * std::sqrt(count)));
    const std::vector<int> sample = randomRows(count, cellCount * samplesPerCell, 0);
    FrameMatrix<float> centres(0, points.width);
    for (const int row : std::span(sample).first(cellCount))
        centres.append(points.rows(row, 1));
    for (int round = 0; round < rounds; ++round) {
        const auto cells = rowsByCentre(points, sample, centres, workers,
                                        stageOf(progress, 0.5 * round / rounds, 0.5 * (round + 1) / rounds));
        centres.values.clear();
        for (const std::vector<int>& cell : cells)
            centres.append(meanOf(points, cell));
    }

    const int largestSize = 4 * count / cellCount;
    Cells cells;
    for (const auto& cell : rowsByCentre(points, firstRows(count), centres, workers, stageOf(progress, 0.5, 1))) {
        const auto size = std::ssize(cell);
        const auto pieces = (size + largestSize - 1) / largestSize;
        for (int piece = 0; piece < pieces; ++piece)
            cells.emplace_back(cell.begin() + size * piece / pieces, cell.begin() + size * (piece + 1) / pieces);
    }
    return cells;
}

} // namespace earmark
