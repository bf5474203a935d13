#pragma once

#include "learning/torch/cpu/elements.h"
#include "learning/torch/cpu/winograd_axis.h"

#include <ATen/core/Tensor.h>

namespace earmark {

/// With constant coefficients, the terms with a zero and the factors of one cost nothing.
template <std::size_t Count>
float combined(const std::array<float, Count>& coefficients, const std::array<float, Count>& values)
{
    float sum = -0.0F;
#pragma GCC unroll 8
    for (std::size_t index = 0; index < Count; ++index)
        sum = coefficients[index] == 0 ? sum : sum + coefficients[index] * values[index];
    return sum;
}

template <auto Down, auto Across, typename Sources, typename Targets>
void transformChannel(const Sources& sources, const Targets& targets, int channel)
{
    constexpr std::size_t rows = Down.front().size();
    constexpr std::size_t columns = Across.front().size();
    std::array<std::array<float, columns>, Down.size()> halfway;
#pragma GCC unroll 8
    for (std::size_t column = 0; column < columns; ++column) {
        std::array<float, rows> values;
#pragma GCC unroll 8
        for (std::size_t row = 0; row < rows; ++row)
            values[row] = load(sources[row * columns + column][channel]);
#pragma GCC unroll 8
        for (std::size_t row = 0; row < Down.size(); ++row)
            halfway[row][column] = combined(Down[row], values);
    }
#pragma GCC unroll 8
    for (std::size_t row = 0; row < Down.size(); ++row) {
#pragma GCC unroll 8
        for (std::size_t column = 0; column < Across.size(); ++column)
            store(combined(Across[column], halfway[row]), targets[row * Across.size() + column][channel]);
    }
}

/// For each channel, Down times the tile times the transpose of Across. The pointers are the tile's places, row by row.
template <auto Down, auto Across, typename Sources, typename Targets>
EARMARK_VECTORISED void transformTile(const Sources& givenSources, const Targets& givenTargets, int channels)
{
    // Copies, which no store can change
    const Sources sources = givenSources;
    const Targets targets = givenTargets;
#pragma omp simd
    for (int channel = 0; channel < channels; ++channel)
        transformChannel<Down, Across>(sources, targets, channel);
}

/// Cuts contiguous [items, rows, columns, channels] into tiles of outputs. Not thread-safe.
template <typename Down, typename Across, typename Element>
class TileGrid {
public:
    explicit TileGrid(const at::Tensor& planes)
        : m_values(elementsOf<Element>(planes)),
          m_items(planes.size(0)),
          m_rows(planes.size(1)),
          m_columns(planes.size(2)),
          m_tilesDown((m_rows + Down::outputs - 1) / Down::outputs),
          m_tilesAcross((m_columns + Across::outputs - 1) / Across::outputs),
          m_outside(planes.size(3))
    {
    }

    std::int64_t tiles() const { return m_items * m_tilesDown * m_tilesAcross; }

    // Places outside the planes share one, which holds zeros until it is written.

    auto inputsOf(std::int64_t tile)
    {
        return placesOf<Down::points, Across::points>(tile, Down::taps / 2, Across::taps / 2, 0);
    }

    auto outputsOf(std::int64_t tile, int firstChannel = 0)
    {
        return placesOf<Down::outputs, Across::outputs>(tile, 0, 0, firstChannel);
    }

private:
    template <int Rows, int Columns>
    auto placesOf(std::int64_t tile, int rowsBefore, int columnsBefore, int firstChannel)
    {
        const auto item = tile / m_tilesDown / m_tilesAcross;
        const auto top = tile % m_tilesDown * Down::outputs - rowsBefore;
        const auto left = tile / m_tilesDown % m_tilesAcross * Across::outputs - columnsBefore;
        std::array<Element*, std::size_t{Rows} * Columns> places;
        auto place = places.begin();
        for (auto row = top; row < top + Rows; ++row) {
            for (auto column = left; column < left + Columns; ++column) {
                const bool isInside = row >= 0 && row < m_rows && column >= 0 && column < m_columns;
                const auto offset = ((item * m_rows + row) * m_columns + column) * std::ssize(m_outside);
                *place++ = isInside ? m_values + offset + firstChannel : m_outside.data();
            }
        }
        return places;
    }

    Element* m_values;
    std::int64_t m_items;
    std::int64_t m_rows;
    std::int64_t m_columns;
    std::int64_t m_tilesDown;
    std::int64_t m_tilesAcross;
    std::vector<Element> m_outside;
};

} // namespace earmark
