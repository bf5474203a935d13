#pragma once

#include <memory>
#include <span>
#include <vector>

namespace earmark {

/// Changes the rate of a mono stream without shifting it in time. Equal rates copy. Not thread-safe.
class Resampler {
public:
    Resampler(int inputRate, int outputRate);
    ~Resampler();

    /// Appends what is ready to the output.
    void process(std::span<const float> input, std::vector<float>& output);

    /// Appends the rest. In all, n samples give ceil(n * outputRate / inputRate).
    void drain(std::vector<float>& output);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace earmark
