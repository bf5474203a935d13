#pragma once

#include <string>
#include <vector>

namespace earmark {

/// Kernels in CUDA C++, compiled for the first GPU by the run-time compiler that comes with LibTorch.
class CudaProgram {
public:
    explicit CudaProgram(const std::string& source);

    /// On LibTorch's current stream. The arguments must have the kernel's types.
    template <typename... Arguments>
    void launch(const char* kernel, unsigned blocks, unsigned threads, Arguments... arguments) const
    {
        launchWith(kernel, blocks, threads, {&arguments...});
    }

private:
    void launchWith(const char* kernel, unsigned blocks, unsigned threads, std::vector<void*> arguments) const;

    void* m_context = nullptr;
    void* m_module = nullptr;
};

} // namespace earmark
