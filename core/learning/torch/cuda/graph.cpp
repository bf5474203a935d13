#include "learning/torch/cuda/graph.h"

#include <dlfcn.h>

#include <array>
#include <cstddef>

namespace earmark {
namespace {

// The header of at::cuda::CUDAGraph needs the CUDA toolkit, and linking its library would cost every start a second.
// So its members are looked up by their mangled names, which also spell out their parameters.
using MemoryPool = std::pair<unsigned long long, unsigned long long>;

template <typename... Parameters>
auto member(const char* name)
{
    return reinterpret_cast<void (*)(void*, Parameters...)>(dlsym(RTLD_DEFAULT, name));
}

struct Members {
    void (*construct)(void*, bool) = member<bool>("_ZN2at4cuda9CUDAGraphC1Eb");
    void (*destroy)(void*) = member("_ZN2at4cuda9CUDAGraphD1Ev");
    void (*beginCapture)(void*, MemoryPool, int) =
        member<MemoryPool, int>("_ZN2at4cuda9CUDAGraph13capture_beginESt4pairIyyE21cudaStreamCaptureMode");
    void (*endCapture)(void*) = member("_ZN2at4cuda9CUDAGraph11capture_endEv");
    void (*replay)(void*) = member("_ZN2at4cuda9CUDAGraph6replayEv");
};

const Members& members()
{
    static const Members found;
    return found;
}

/// The class takes a few hundred bytes.
struct alignas(std::max_align_t) Storage {
    Storage() { members().construct(this, false); }
    ~Storage() { members().destroy(this); }

    std::array<std::byte, 1 << 14> bytes{};
};

/// cudaStreamCaptureModeThreadLocal, under which other threads may go on using the GPU.
constexpr int threadLocalCapture = 1;

} // namespace

bool CudaGraph::isAvailable()
{
    const auto& [construct, destroy, beginCapture, endCapture, replay] = members();
    return construct && destroy && beginCapture && endCapture && replay;
}

CudaGraph::CudaGraph(const std::function<void()>& action) : m_graph(std::make_shared<Storage>())
{
    members().beginCapture(m_graph.get(), {}, threadLocalCapture);
    try {
        action();
    } catch (...) {
        // A stream that goes on recording would be of no use to a smaller batch.
        members().endCapture(m_graph.get());
        throw;
    }
    members().endCapture(m_graph.get());
}

void CudaGraph::replay()
{
    members().replay(m_graph.get());
}

} // namespace earmark
