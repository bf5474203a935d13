#include "learning/torch/placement.h"

#include "learning/torch/cuda/driver.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>
#include <torch/cuda.h>
#include <torch/mps.h>

#include <filesystem>
#include <fstream>

namespace earmark {
namespace {

struct Gpu {
    std::string obstacle; ///< Empty if it can be used
    std::string name;
    bool hasBfloat16 = false;
};

std::filesystem::path folderOfLibTorch()
{
    Dl_info library{};
    dladdr(reinterpret_cast<void*>(&at::globalContext), &library);
    return std::filesystem::path(library.dli_fname).parent_path();
}

/// Loading the CUDA libraries costs about a second, so a machine without a driver is spared it.
Gpu findGpu()
{
    if (dlopen("libcuda.so.1", RTLD_LAZY | RTLD_GLOBAL) == nullptr)
        return {"no NVIDIA driver is installed"};
    // The second brings in the run-time compiler.
    for (const char* library : {"libtorch_cuda.so", "libcaffe2_nvrtc.so"}) {
        if (dlopen((folderOfLibTorch() / library).string().c_str(), RTLD_LAZY | RTLD_GLOBAL) == nullptr)
            return {dlerror()};
    }
    if (!torch::cuda::is_available())
        return {"the NVIDIA driver offers no GPU that this LibTorch can use"};
    at::globalContext().setDeterministicCuDNN(true);

    constexpr int ampere = 80;
    std::array<char, 256> name{};
    callCuda("cuDeviceGetName", name.data(), static_cast<int>(name.size()) - 1, 0);
    return {{}, name.data(), gpuGeneration() >= ampere};
}

/// Linux lists the cards whether or not they have a driver.
bool hasNvidiaCard()
{
    const auto valueIn = [](const std::filesystem::path& file) {
        std::string value;
        std::ifstream(file) >> value;
        return value;
    };
    std::error_code none;
    return std::ranges::any_of(
        std::filesystem::directory_iterator("/sys/bus/pci/devices", none), [&](const auto& card) {
            return valueIn(card.path() / "vendor") == "0x10de" && valueIn(card.path() / "class").starts_with("0x03");
        });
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
    const auto on = [&](c10::Device device, const std::string& opening, bool hasBfloat16) {
        return hasBfloat16 && !compute.fullPrecision ? Placement{device, c10::kBFloat16, opening + "bfloat16)"}
                                                     : Placement{device, c10::kFloat, opening + "float32)"};
    };
    if ((compute.device == DeviceChoice::Auto || compute.device == DeviceChoice::Mps) && torch::mps::is_available())
        return on({c10::kMPS, 0}, "mps (", false);
    if (compute.device == DeviceChoice::Mps)
        throw std::runtime_error("MPS cannot be used: it needs macOS and a GPU from Apple");
    std::string remark;
    if (compute.device != DeviceChoice::Cpu) {
        static const Gpu gpu = findGpu();
        if (gpu.obstacle.empty()) {
            // Otherwise cuDNN rounds the factors of float products to ten bits. The setting is the whole process's.
            at::globalContext().setAllowTF32CuDNN(!compute.fullPrecision);
            return on({c10::kCUDA, 0}, "cuda (" + gpu.name + ", ", gpu.hasBfloat16);
        }
        if (compute.device == DeviceChoice::Cuda)
            throw std::runtime_error("CUDA cannot be used: " + gpu.obstacle);
        if (hasNvidiaCard())
            remark = ", since the GPU cannot be used: " + gpu.obstacle;
    }
    Placement placement = on(c10::kCPU, "cpu (", hasFastBfloat16());
    placement.description += remark;
    return placement;
}

c10::Stream newStream(c10::Device device)
{
    return device.is_cuda() ? c10::impl::getDeviceGuardImpl(device.type())->getNewStream(device)
                            : c10::Stream(c10::Stream::DEFAULT, device);
}

void useThreads(int count)
{
    // Until it is set on a thread, MKL chooses its own count there, and rounds differently.
    thread_local bool isSet = false;
    if (at::get_num_threads() != count || !isSet)
        at::set_num_threads(count);
    isSet = true;
}

} // namespace earmark
