#pragma once

#include "learning/inspector.h"

#include <torch/nn.h>

namespace earmark {

/// What an LSTM or a GRU of one layer took and gave, starting from a state of zeros.
class RecurrentPass {
public:
    /// The tensors are laid out as the module's options say. The output is the very tensor that the network goes on
    /// with.
    template <typename Module>
    RecurrentPass(const Module& module, torch::Tensor input, torch::Tensor output)
        : m_module(module.get()),
          m_isBatchFirst(module->options.batch_first()),
          m_input(std::move(input)),
          m_output(std::move(output))
    {
    }

    const torch::nn::Module& module() const { return *m_module; }
    const torch::Tensor& input() const { return m_input; }
    const torch::Tensor& output() const { return m_output; }

    /// From the module's layout to [chunks, frames, width].
    torch::Tensor byChunk(const torch::Tensor& values) const
    {
        return m_isBatchFirst ? values : values.transpose(0, 1);
    }

private:
    const torch::nn::Module* m_module;
    bool m_isBatchFirst;
    torch::Tensor m_input;
    torch::Tensor m_output;
};

/// The LSTMs and GRUs below the module, in the order of their registration.
std::vector<RecurrentLayer> recurrentLayersOf(const torch::nn::Module& network);

/// Each is [chunks, frames, units].
struct UnrolledSteps {
    torch::Tensor outputs;
    torch::Tensor states;         ///< The cell state, or a GRU's output
    torch::Tensor stateGradients; ///< Through that frame's output and through all steps that follow it
};

/// Runs one direction again a step at a time, since the real layer shows no state but its last.
/// The gradient is that of some loss by the pass's output.
UnrolledSteps unroll(const RecurrentPass& pass, int direction, const torch::Tensor& outputGradient);

} // namespace earmark
