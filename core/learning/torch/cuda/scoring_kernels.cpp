#include "learning/torch/cuda/scoring_kernels.h"

#include "learning/torch/cuda/program.h"

#include <c10/core/InferenceMode.h>

namespace earmark {
namespace {

/// A thread writes four neighbouring outputs, and a row has `quads` of them.
constexpr const char* source = R"(
struct __align__(8) Bfloats { unsigned short bits[4]; };
struct __align__(16) Floats { float values[4]; };

__device__ float widened(unsigned short bits) { return __uint_as_float((unsigned)bits << 16); }
__device__ unsigned short narrowed(float value) { return (__float_as_uint(value) + 0x8000) >> 16; }

extern "C" __global__ void gate(Bfloats* output, unsigned count, unsigned quads, const Bfloats* halves, const Floats* bias)
{
    const unsigned index = blockIdx.x * blockDim.x + threadIdx.x, quad = index % quads;
    if (index >= count)
        return;
    const Bfloats values = halves[2ull * index - quad], gates = halves[2ull * index - quad + quads];
    const Floats valueBias = bias[quad], gateBias = bias[quads + quad];
    Bfloats result;
#pragma unroll
    for (int lane = 0; lane < 4; ++lane)
        result.bits[lane] = narrowed(__fdividef(widened(values.bits[lane]) + valueBias.values[lane],
                                                1 + __expf(-widened(gates.bits[lane]) - gateBias.values[lane])));
    output[index] = result;
}

extern "C" __global__ void poolQuarters(Bfloats* output, unsigned count, unsigned quads, const Floats* filtered,
                                        const Floats* scales, const Floats* shifts, float leak)
{
    const unsigned index = blockIdx.x * blockDim.x + threadIdx.x, quad = index % quads;
    if (index >= count)
        return;
    Floats best;
#pragma unroll
    for (int quarter = 0; quarter < 4; ++quarter) {
        const unsigned column = quarter * quads + quad;
        const Floats values = filtered[4ull * (index - quad) + column], scale = scales[column], shift = shifts[column];
#pragma unroll
        for (int lane = 0; lane < 4; ++lane) {
            const float value = values.values[lane] * scale.values[lane] + shift.values[lane];
            best.values[lane] = quarter == 0 ? value : fmaxf(best.values[lane], value);
        }
    }
    Bfloats result;
#pragma unroll
    for (int lane = 0; lane < 4; ++lane)
        result.bits[lane] = narrowed(fmaxf(best.values[lane], leak * best.values[lane]));
    output[index] = result;
}
)";

const CudaProgram& program()
{
    static const CudaProgram compiled(source);
    return compiled;
}

/// The output has that share of the input's last dimension.
template <typename... Arguments>
at::Tensor launch(const char* kernel, const at::Tensor& input, int share, Arguments... arguments)
{
    constexpr unsigned threads = 256;
    auto shape = input.sizes().vec();
    shape.back() /= share;
    auto output = input.new_empty(shape, at::kBFloat16);
    TORCH_CHECK(shape.back() % 4 == 0 && output.numel() <= std::numeric_limits<unsigned>::max());
    const auto count = static_cast<unsigned>(output.numel() / 4);
    program().launch(kernel, (count + threads - 1) / threads, threads, output.data_ptr(), count,
                     static_cast<unsigned>(shape.back() / 4), input.data_ptr(), arguments...);
    return output;
}

} // namespace

bool suitsScoringKernels(const at::Tensor& input, at::ScalarType precision)
{
    return input.is_cuda() && precision == at::kBFloat16 && c10::InferenceMode::is_enabled();
}

at::Tensor gateOnGpu(const at::Tensor& halves, const at::Tensor& bias)
{
    return launch("gate", halves.contiguous(), 2, bias.data_ptr());
}

at::Tensor poolQuartersOnGpu(const at::Tensor& filtered, const at::Tensor& scale, const at::Tensor& shift, float leak)
{
    return launch("poolQuarters", filtered.contiguous(), 4, scale.data_ptr(), shift.data_ptr(), leak);
}

} // namespace earmark
