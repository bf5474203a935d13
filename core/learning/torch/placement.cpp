#include "learning/torch/placement.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/cuda.h>

#include <dlfcn.h>

namespace earmark {
namespace {

/// Loading the CUDA libraries costs about a second, so a machine without a driver is spared it.
std::string whyCudaIsUnusable()
{
    if (dlopen("libcuda.so.1", RTLD_LAZY) == nullptr)
        return "no NVIDIA driver is installed";
    if (dlopen(EARMARK_TORCH_CUDA_LIBRARY, RTLD_LAZY | RTLD_GLOBAL) == nullptr)
        return dlerror();
    if (!torch::cuda::is_available())
        return "the NVIDIA driver offers no GPU that this LibTorch can use";
    at::globalContext().setDeterministicCuDNN(true);
    return {};
}

/// Emulated bfloat16 is slower than float. oneDNN's own answer lets ONEDNN_MAX_CPU_ISA switch it off.
bool hasFastBfloat16()
{
#ifdef __x86_64__
    const auto query = c10::Dispatcher::singleton().findSchema({"mkldnn::_is_mkldnn_bf16_supported", ""});
    return __builtin_cpu_supports("avx512bf16") && query && query->typed<bool()>().call();
#else
    return false;
#endif
}

} // namespace

Placement choosePlacement(const ComputeSettings& compute)
{
    if (compute.device != DeviceChoice::Cpu) {
        static const std::string obstacle = whyCudaIsUnusable();
        if (obstacle.empty())
            return {c10::kCUDA, c10::kFloat};
        if (compute.device == DeviceChoice::Cuda)
            throw std::runtime_error("CUDA cannot be used: " + obstacle);
    }
    return {c10::kCPU, !compute.fullPrecision && hasFastBfloat16() ? c10::kBFloat16 : c10::kFloat};
}

void useThreads(int count)
{
    if (at::get_num_threads() != count)
        at::set_num_threads(count);
}

} // namespace earmark
