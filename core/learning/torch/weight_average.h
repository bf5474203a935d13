#pragma once

#include "learning/torch/tensors.h"

namespace earmark {

/// A running average of tensors that change in place, on their own device.
class WeightAverage {
public:
    /// Without a time constant it is the tensors themselves.
    WeightAverage(const NamedTensors& tensors, int timeConstant);

    void update();

    /// Under the names of the tensors.
    const NamedTensors& averages() const { return m_averages; }

    /// What must be saved besides the tensors, under names unlike theirs.
    const NamedTensors& state() const { return m_state; }

private:
    int m_timeConstant;
    NamedTensors m_averages;
    NamedTensors m_state;
    std::vector<at::Tensor> m_sources;
    std::vector<at::Tensor> m_targets;
};

} // namespace earmark
