#include "learning/torch/cuda/lstm.h"

#include "learning/torch/cuda/lstm_kernels.h"
#include "learning/torch/cuda/program.h"

#include <torch/nn.h>

namespace earmark {
namespace {

constexpr int gateCount = 4 * lstmUnits;

const CudaProgram& program()
{
    static const CudaProgram compiled("constexpr int units = " + std::to_string(lstmUnits) + ';' + lstmKernels);
    return compiled;
}

template <typename... Tensors>
void launch(const char* kernel, const at::Tensor& gates, const Tensors&... others)
{
    // The kernels count in 32 bits.
    TORCH_CHECK(gates.numel() <= std::numeric_limits<int>::max(), "the LSTM is out of memory for so many frames");
    const auto [frames, chunks, directions] = std::array{gates.size(0), gates.size(1), gates.size(2)};
    program().launch(kernel, chunks * directions, gateCount, gates.data_ptr(), others.data_ptr()...,
                     static_cast<int>(frames), static_cast<int>(directions));
}

} // namespace

LstmTrace advanceLstmOnGpu(const at::Tensor& inputShares, const at::Tensor& weights)
{
    const auto gates = inputShares.to(at::kFloat, false, true, at::MemoryFormat::Contiguous);
    const auto cells = gates.new_empty({gates.size(0), gates.size(1), gates.size(2), lstmUnits});
    const auto outputs = at::empty_like(cells);
    launch("forward", gates, weights, cells, outputs);
    return {outputs, gates, cells};
}

at::Tensor gateSlopesOnGpu(const LstmTrace& trace, const at::Tensor& weights, const at::Tensor& outputSlopes)
{
    auto slopes = at::empty_like(trace.gates);
    launch("backward", trace.gates, weights, trace.cells, outputSlopes, slopes);
    return slopes;
}

} // namespace earmark
