#include "learning/torch/cuda/gpu_steps.h"

#include "learning/torch/placement.h"

#include <ATen/DeviceAccelerator.h>
#include <ATen/ops/empty.h>
#include <c10/core/StreamGuard.h>

namespace earmark {
namespace {

/// cuDNN and cuBLAS make their plans and workspaces in the first steps, which a graph cannot record.
constexpr int stepsBeforeGraph = 2;

constexpr std::array parts = {&BatchTensors::features, &BatchTensors::targets, &BatchTensors::tags,
                              &BatchTensors::lengths, &BatchTensors::montages};

/// Allocates the target the first time.
void startCopy(const BatchTensors& source, BatchTensors& target, c10::Device device)
{
    for (const auto part : parts) {
        const at::Tensor& from = source.*part;
        if (!from.defined())
            continue;
        if (!(target.*part).defined())
            target.*part = at::empty(from.sizes(), from.options().device(device).pinned_memory(device.is_cpu()));
        (target.*part).copy_(from, true);
    }
}

} // namespace

GpuSteps::GpuSteps(c10::Stream stream, Step step)
    : m_stream(stream), m_uploads(newStream(stream.device())), m_step(std::move(step))
{
}

GpuSteps::~GpuSteps()
{
    // Steps may still be running in the memory that is about to be freed. Their errors no longer matter.
    try {
        m_stream.synchronize();
    } catch (const c10::Error&) { // NOLINT(bugprone-empty-catch)
    }
}

void GpuSteps::feed(const BatchTensors& batch)
{
    Slot& slot = m_slots.at(m_count % m_slots.size());
    slot.taken.synchronize();
    startCopy(batch, slot.pinned, c10::kCPU);
    {
        const c10::StreamGuard onUploads(m_uploads);
        startCopy(slot.pinned, slot.onGpu, m_uploads.device());
    }
    slot.uploaded.record(m_uploads);
    slot.uploaded.block(m_stream);
    startCopy(slot.onGpu, m_input, m_stream.device());
    slot.taken.record(m_stream);
}

at::Tensor GpuSteps::run(const BatchTensors& batch)
{
    feed(batch);
    if (++m_count <= stepsBeforeGraph || !CudaGraph::isAvailable())
        return m_step(m_input);
    if (!m_graph) {
        // A graph has memory of its own, and cannot reclaim that of the first steps once it is recording.
        at::accelerator::emptyCache();
        m_graph.emplace([&] { m_loss = m_step(m_input); });
    }
    m_graph->replay();
    return m_loss.clone();
}

} // namespace earmark
