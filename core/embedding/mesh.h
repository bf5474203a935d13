#pragma once

#include "embedding/workers.h"
#include "learning/data.h"

#include <memory>

namespace earmark {

struct MeshShape {
    int columns = 0; ///< A length from Mesh::fastLength()
    int rows = 0;    ///< The same, or 1 for a line
    float spacing = 0;

    bool operator==(const MeshShape&) const = default;
};

/// Evenly spaced nodes, on which the FFT turns a density into its potential under the kernel 1 / (1 + distance²).
/// Both are held as the coefficients of cubic B-splines.
class Mesh {
public:
    /// Nodes at the end of each axis that must stay empty, because the transform's seam disturbs them.
    static constexpr int margin = 6;

    /// The next length that transforms quickly.
    static int fastLength(int least);

    Mesh(const MeshShape& shape, Workers& workers);
    ~Mesh();

    const MeshShape& shape() const { return m_shape; }

    /// What convolve() leaves out of the kernel. On a small mesh the kernel is nearly 1 everywhere, and its slope would
    /// be lost in rounding.
    double kernelFloor() const { return m_kernelFloor; }

    /// In place. The nodes are those of the first rows and columns, and the others are taken as empty.
    void convolve(FrameMatrix<float>& nodes, Workers& workers);

private:
    struct Transforms;

    MeshShape m_shape;
    double m_kernelFloor;
    std::unique_ptr<Transforms> m_transforms;
    std::vector<float> m_kernelSpectrum; ///< Column by column
};

} // namespace earmark
