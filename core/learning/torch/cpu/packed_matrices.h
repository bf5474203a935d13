#pragma once

#include "learning/torch/cpu/elements.h"

#include <ATen/core/Tensor.h>

namespace earmark {

template <typename Element>
struct MatrixRows {
    const Element* first;
    std::int64_t count;
    std::int64_t stride;
};

/// The right-hand factors of many small products, laid out once for oneDNN's generated kernels. Unlike at::mm, a
/// product then costs no copy, stays on the calling thread, and sums in float.
class PackedMatrices {
public:
    static constexpr int panelColumns = 64;

    /// Takes float [matrices, rows, columns]. Bfloat16 needs an even number of rows, and a processor that has it.
    PackedMatrices(const at::Tensor& matrices, at::ScalarType precision);

    int columns() const { return m_columns; }
    int columnsFrom(int firstColumn) const { return std::min(panelColumns, m_columns - firstColumn); }

    /// Writes the columns of the panel that starts there, to the start of each row of the result.
    template <typename Element>
    void multiplyPanel(MatrixRows<Element> left, std::int64_t matrix, int firstColumn, float* result,
                       std::int64_t resultStride) const;

    template <typename Element>
    void multiply(MatrixRows<Element> left, std::int64_t matrix, float* result) const
    {
        for (int column = 0; column < m_columns; column += panelColumns)
            multiplyPanel(left, matrix, column, result + column, m_columns);
    }

private:
    std::int64_t m_rows;
    int m_columns;
    std::int64_t m_panelsPerMatrix;
    at::Tensor m_panels;
};

} // namespace earmark
