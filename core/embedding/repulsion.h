#pragma once

#include "embedding/workers.h"
#include "learning/data.h"

#include <memory>

namespace earmark {

/// The part of t-SNE's gradient that joins all pairs of points. With w_ij = 1 / (1 + |y_i - y_j|²), it is the sum over
/// j of w_ij² (y_i - y_j) for each point i, over the sum of w_ij for all i ≠ j. Positions have one or two columns.
class Repulsion {
public:
    virtual ~Repulsion() = default;

    /// The work that cannot be shared among threads, which the caller can run beside other work.
    virtual void prepare(const FrameMatrix<float>& positions) = 0;

    /// Follows prepare() with the same positions. Sets the sums for each point, and returns the sum of w.
    virtual double repel(const FrameMatrix<float>& positions, FrameMatrix<float>& forces, Workers& workers) = 0;
};

/// Takes quadratic time.
std::unique_ptr<Repulsion> exactRepulsion();

/// Takes time linear in the points and in the area that they cover.
std::unique_ptr<Repulsion> meshRepulsion();

} // namespace earmark
