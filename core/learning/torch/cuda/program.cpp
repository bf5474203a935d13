#include "learning/torch/cuda/program.h"

#include "learning/torch/cuda/driver.h"

namespace earmark {

CudaProgram::CudaProgram(const std::string& source)
{
    const std::string target = "--gpu-architecture=sm_" + std::to_string(gpuGeneration());
    const char* option = target.c_str();
    void* compiled = nullptr;
    std::size_t size = 0;
    callCuda("nvrtcCreateProgram", &compiled, source.c_str(), "earmark.cu", 0, nullptr, nullptr);
    callCuda("nvrtcCompileProgram", compiled, 1, &option);
    callCuda("nvrtcGetCUBINSize", compiled, &size);
    std::vector<char> code(size);
    callCuda("nvrtcGetCUBIN", compiled, code.data());
    callCuda("nvrtcDestroyProgram", &compiled);

    callCuda("cuDevicePrimaryCtxRetain", &m_context, 0);
    callCuda("cuCtxSetCurrent", m_context);
    callCuda("cuModuleLoadData", &m_module, code.data());
}

void CudaProgram::launchWith(const char* kernel, unsigned blocks, unsigned threads, std::vector<void*> arguments) const
{
    void* function = nullptr;
    void* stream = nullptr;
    callCuda("cuCtxSetCurrent", m_context);
    callCuda("cuModuleGetFunction", &function, m_module, kernel);
    callCuda("aoti_torch_get_current_cuda_stream", 0, &stream);
    callCuda("cuLaunchKernel", function, blocks, 1U, 1U, threads, 1U, 1U, 0U, stream, arguments.data(), nullptr);
}

} // namespace earmark
