#include "learning/torch/cpu/packed_matrices.h"

#include <ATen/native/CPUBlas.h>
#include <ATen/ops/empty.h>

namespace earmark {
namespace {

constexpr int panelColumns = PackedMatrices::panelColumns;

/// The instructions for bfloat16 take the values of two rows side by side.
template <typename Element>
EARMARK_VECTORISED void packPanel(const MatrixRows<float> source, int columns, Element* panel)
{
    constexpr int joined = std::is_same_v<Element, float> ? 1 : 2;
    for (std::int64_t row = 0; row < source.count; row += joined) {
#pragma omp simd
        for (int column = 0; column < columns; ++column) {
            for (int next = 0; next < joined; ++next)
                store(source.first[(row + next) * source.stride + column],
                      panel[row * panelColumns + column * joined + next]);
        }
    }
}

} // namespace

PackedMatrices::PackedMatrices(const at::Tensor& matrices, at::ScalarType precision)
    : m_rows(matrices.size(1)),
      m_columns(static_cast<int>(matrices.size(2))),
      m_panelsPerMatrix((m_columns + panelColumns - 1) / panelColumns),
      m_panels(at::empty({matrices.size(0) * m_panelsPerMatrix, m_rows, panelColumns}, precision))
{
    TORCH_CHECK(precision == at::kFloat || m_rows % 2 == 0);
    const auto source = matrices.contiguous();
    withElementType(m_panels, [&]<typename Element>(Element*) {
        forEachIndex(m_panels.size(0), [&](std::int64_t panel) {
            const auto column = static_cast<int>(panel % m_panelsPerMatrix * panelColumns);
            packPanel({source.const_data_ptr<float>() + panel / m_panelsPerMatrix * m_rows * m_columns + column, m_rows,
                       m_columns},
                      columnsFrom(column), elementsOf<Element>(m_panels) + panel * m_rows * panelColumns);
        });
    });
}

template <typename Element>
void PackedMatrices::multiplyPanel(MatrixRows<Element> left, std::int64_t matrix, int firstColumn, float* result,
                                   std::int64_t resultStride) const
{
    using Factor = std::conditional_t<std::is_same_v<Element, float>, float, at::BFloat16>;
    const Factor* panel =
        elementsOf<Factor>(m_panels) + (matrix * m_panelsPerMatrix * panelColumns + firstColumn) * m_rows;
    at::native::cpublas::brgemm(left.count, columnsFrom(firstColumn), m_rows, left.stride, panelColumns, resultStride,
                                false, reinterpret_cast<const Factor*>(left.first), panel, result);
}

template void PackedMatrices::multiplyPanel(MatrixRows<float>, std::int64_t, int, float*, std::int64_t) const;
template void PackedMatrices::multiplyPanel(MatrixRows<Bfloat16Bits>, std::int64_t, int, float*, std::int64_t) const;

} // namespace earmark
