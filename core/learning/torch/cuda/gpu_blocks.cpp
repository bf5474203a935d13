#include "learning/torch/cuda/gpu_blocks.h"

#include "learning/torch/placement.h"

#include <ATen/DeviceAccelerator.h>
#include <c10/core/Event.h>
#include <c10/core/StreamGuard.h>
#include <c10/core/thread_pool.h>

#include <future>

namespace earmark {
namespace {

/// Recording costs as much as several blocks, and each graph keeps memory of its own.
constexpr int turnsBeforeGraph = 8;
constexpr int mostGraphs = 3;

/// LibTorch keeps cuDNN's plans for each thread, and making them takes far longer than scoring a short file.
/// So one thread launches the work of all scorers.
at::Tensor onLaunchThread(const std::function<at::Tensor()>& action)
{
    // It is never destroyed, since CUDA may have shut down by then.
    static auto* const thread = new c10::ThreadPool(1);
    const auto task = std::make_shared<std::packaged_task<at::Tensor()>>(action);
    auto result = task->get_future();
    thread->run([task] { (*task)(); });
    return result.get();
}

c10::Stream scoringStream(c10::Device device)
{
    // Freed memory serves only its own stream again, so all scorers share one.
    static const c10::Stream stream = newStream(device);
    return stream;
}

} // namespace

GpuBlocks::GpuBlocks(c10::Device device) : m_stream(scoringStream(device)) {}

at::Tensor GpuBlocks::launch(const at::Tensor& input, const Kind& kind, const Work& work) const
{
    Recording& recording = m_recordings[kind];
    if (!recording.graph) {
        if (++recording.turns <= turnsBeforeGraph || m_graphs == mostGraphs || !CudaGraph::isAvailable())
            return work(input);
        // Each validation has a new scorer, and the memory of earlier ones' graphs cannot be reclaimed while recording.
        at::accelerator::emptyCache();
        recording.input = input.clone();
        recording.graph.emplace([&] { recording.output = work(recording.input); });
        ++m_graphs;
    }
    recording.input.copy_(input);
    recording.graph->replay();
    return recording.output.clone();
}

at::Tensor GpuBlocks::run(const at::Tensor& block, const Kind& kind, const Work& work) const
{
    const auto input = block.to(m_stream.device());
    if (!input.is_cuda())
        return onLaunchThread([&] { return work(input).cpu(); });
    c10::Event finished(c10::kCUDA);
    auto output = onLaunchThread([&] {
        const c10::StreamGuard current(m_stream);
        auto result = launch(input, kind, work);
        finished.record(m_stream);
        return result;
    });
    finished.synchronize();
    return output;
}

} // namespace earmark
