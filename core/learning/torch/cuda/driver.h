#pragma once

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace earmark {

/// Calls a C function of the CUDA driver or of a library that came with LibTorch's CUDA half, and throws unless it
/// returns 0. It is found by name, so that building needs none of their headers. The arguments must have its types.
template <typename... Arguments>
void callCuda(const char* name, Arguments... arguments)
{
    const auto function = reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_DEFAULT, name));
    if (function == nullptr)
        throw std::runtime_error(std::string("the CUDA libraries lack ") + name);
    if (const int status = function(arguments...); status != 0)
        throw std::runtime_error(name + (" failed with error " + std::to_string(status)));
}

inline std::size_t gpuBytes()
{
    std::size_t bytes = 0;
    callCuda("cuDeviceTotalMem_v2", &bytes, 0);
    return bytes;
}

/// The compute capability of the first GPU, such as 86 for 8.6.
inline int gpuGeneration()
{
    constexpr int majorAttribute = 75;
    constexpr int minorAttribute = 76;
    int major = 0;
    int minor = 0;
    callCuda("cuDeviceGetAttribute", &major, majorAttribute, 0);
    callCuda("cuDeviceGetAttribute", &minor, minorAttribute, 0);
    return 10 * major + minor;
}

} // namespace earmark
