#include "learning/torch/weight_average.h"

#include <ATen/ATen.h>

namespace earmark {
namespace {

const std::string countName = "average.count";

} // namespace

WeightAverage::WeightAverage(const NamedTensors& tensors, int timeConstant)
    : m_timeConstant(timeConstant), m_averages(tensors)
{
    if (timeConstant == 0)
        return;
    for (auto& [name, average] : m_averages) {
        m_sources.push_back(average);
        m_targets.push_back(m_state["average." + name] = average = average.clone());
    }
    m_state[countName] = at::zeros({1});
}

void WeightAverage::update()
{
    if (m_timeConstant == 0)
        return;
    // Early on it keeps to the last fifth of the steps, so that the first weights leave no trace.
    const auto count = m_state.at(countName).add_(1).item<double>();
    at::_foreach_lerp_(m_targets, m_sources, 1 / std::clamp<double>(count / 5, 1, m_timeConstant));
}

} // namespace earmark
