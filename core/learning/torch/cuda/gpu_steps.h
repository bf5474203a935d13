#pragma once

#include "learning/torch/cuda/graph.h"
#include "learning/torch/loss.h"

#include <c10/core/Event.h>

namespace earmark {

/// Keeps a GPU busy with training: a batch travels while the step before it runs, and a step is one replay of a graph.
class GpuSteps {
public:
    /// Must do the same work each time, and never wait for the GPU. Returns the loss.
    using Step = std::function<at::Tensor(const BatchTensors&)>;

    /// The steps run on this stream, which must be the current one at each run().
    GpuSteps(c10::Stream stream, Step step);
    ~GpuSteps();

    /// Returns the loss, which is still to be computed. Waits only when it is two steps ahead.
    at::Tensor run(const BatchTensors& batch);

private:
    struct Slot {
        BatchTensors pinned;
        BatchTensors onGpu;
        c10::Event uploaded{c10::kCUDA};
        c10::Event taken{c10::kCUDA};
    };

    void feed(const BatchTensors& batch);

    c10::Stream m_stream;
    c10::Stream m_uploads;
    Step m_step;
    std::int64_t m_count = 0;
    std::array<Slot, 2> m_slots;
    BatchTensors m_input;
    at::Tensor m_loss;
    std::optional<CudaGraph> m_graph;
};

} // namespace earmark
