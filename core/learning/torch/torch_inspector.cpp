#include "learning/torch/torch_inspector.h"

#include "learning/torch/failures.h"
#include "learning/torch/loss.h"
#include "learning/torch/network.h"
#include "learning/torch/placement.h"

#include <torch/csrc/autograd/autograd.h>

namespace earmark {
namespace {

FrameMatrix<float> toMatrix(const torch::Tensor& rows)
{
    FrameMatrix<float> matrix(rows.size(0), static_cast<int>(rows.size(1)));
    viewOf(matrix, 1).copy_(rows.detach());
    return matrix;
}

/// Takes [chunks, frames, units]. In double, since the squares of a vanishing gradient are too small for a float.
FrameMatrix<float> lengthsOf(const torch::Tensor& vectors)
{
    return toMatrix(vectors.to(torch::kDouble).square().sum(2).sqrt());
}

torch::Tensor changesOf(const torch::Tensor& states, int direction)
{
    const auto padded = torch::constant_pad_nd(states, {0, 0, 1, 1});
    return states - padded.narrow(1, 2 * direction, states.size(1));
}

class TorchInspector : public Inspector {
public:
    TorchInspector(const Architecture& architecture, int classCount, const Weights& weights)
        : m_network(makeNetwork(architecture, classCount))
    {
        m_network->inherit(weights, Inherit::Everything);
        m_network->eval();
    }

    std::vector<RecurrentLayer> layers() const override { return recurrentLayersOf(*m_network); }

    FrameMatrix<float> waveformFilters() const override
    {
        const auto filters = m_network->waveformFilters();
        return filters.defined() ? toMatrix(filters) : FrameMatrix<float>();
    }

    std::vector<std::vector<StepSizes>> stepSizes(const Batch& batch) const override
    {
        return withPlainFailures([&] {
            useThreads(1);
            BatchTensors tensors = viewOf(batch);
            tensors.tags = torch::full_like(tensors.tags, static_cast<int>(Target::Unknown));
            const Classified result = m_network->classify(encode(tensors.features));

            const auto isInside = torch::arange(result.logits.size(1)).unsqueeze(1) < tensors.lengths;
            const auto loss = lossOf(result.logits, tensors) * (tensors.targets.ge(0) & isInside).sum();
            std::vector<torch::Tensor> outputs(result.passes.size());
            std::ranges::transform(result.passes, outputs.begin(), &RecurrentPass::output);
            const auto gradients = torch::autograd::grad({loss}, outputs);

            std::vector<std::vector<StepSizes>> sizes;
            for (const RecurrentLayer& layer : layers()) {
                const auto index = sizes.size();
                auto& directions = sizes.emplace_back();
                for (int direction = 0; direction < layer.directions; ++direction) {
                    const UnrolledSteps steps = unroll(result.passes.at(index), direction, gradients.at(index));
                    directions.push_back({lengthsOf(steps.stateGradients)});
                    if (layer.hasCellState)
                        directions.back().cellChange = lengthsOf(changesOf(steps.states, direction));
                }
            }
            return sizes;
        });
    }

private:
    torch::Tensor encode(const torch::Tensor& features) const
    {
        const torch::NoGradGuard noGradients;
        return m_network->encode(features, torch::kFloat);
    }

    std::shared_ptr<Network> m_network;
};

} // namespace

std::unique_ptr<Inspector> makeTorchInspector(const Architecture& architecture, int classCount, const Weights& weights)
{
    return std::make_unique<TorchInspector>(architecture, classCount, weights);
}

} // namespace earmark
