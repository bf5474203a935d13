#pragma once

#include <functional>
#include <memory>

namespace earmark {

/// Work on the GPU that is recorded once, and then started with one call instead of a launch for each kernel.
class CudaGraph {
public:
    /// Whether the LibTorch that is loaded has graphs in the form that is known here.
    static bool isAvailable();

    /// Records, without running it, what the action puts on the current stream, which must not be the default one.
    explicit CudaGraph(const std::function<void()>& action);

    void replay();

private:
    std::shared_ptr<void> m_graph;
};

} // namespace earmark
