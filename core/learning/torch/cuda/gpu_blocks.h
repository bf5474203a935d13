#pragma once

#include "learning/torch/cuda/graph.h"

#include <ATen/core/Tensor.h>

#include <map>

namespace earmark {

/// Runs a scorer's blocks on a GPU. One block travels while another is scored, and a kind of block that keeps coming
/// is one replay of a graph. Thread-safe.
class GpuBlocks {
public:
    using Kind = std::array<std::int64_t, 4>;

    /// Does the same work for all blocks of one kind, and never waits for the GPU.
    using Work = std::function<at::Tensor(const at::Tensor&)>;

    explicit GpuBlocks(c10::Device device);

    /// Takes a block in the computer's memory, and waits for its result, which is on the GPU.
    at::Tensor run(const at::Tensor& block, const Kind& kind, const Work& work) const;

private:
    struct Recording {
        int turns = 0;
        at::Tensor input;
        at::Tensor output;
        std::optional<CudaGraph> graph;
    };

    at::Tensor launch(const at::Tensor& input, const Kind& kind, const Work& work) const;

    c10::Stream m_stream;
    mutable std::map<Kind, Recording> m_recordings; ///< Only the launching thread uses these two
    mutable int m_graphs = 0;
};

} // namespace earmark
