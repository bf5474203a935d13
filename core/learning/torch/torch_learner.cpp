#include "learning/torch/torch_learner.h"

#include "learning/torch/cuda/driver.h"
#include "learning/torch/cuda/gpu_steps.h"
#include "learning/torch/failures.h"
#include "learning/torch/held_features.h"
#include "learning/torch/network.h"
#include "learning/torch/optimiser.h"
#include "learning/torch/weight_average.h"

#include <c10/core/StreamGuard.h>

namespace earmark {
namespace {

torch::Tensor chunksOf(const torch::Tensor& items, int chunkFrames)
{
    return items.reshape({-1, chunkFrames, items.size(2)});
}

std::shared_ptr<Network> firstNetwork(const LearnerSetup& setup, const Batch& sample, const Placement& placement)
{
    torch::manual_seed(setup.seed);
    auto network = makeNetwork(setup.architecture, sample.targets.width);
    network->to(placement.device);

    const torch::NoGradGuard noGradients;
    const BatchTensors tensors = viewOf(sample);
    const auto features = tensors.features.to(placement.device);
    if (setup.inherited != nullptr)
        network->inherit(*setup.inherited, setup.inherit);
    else
        network->calibrateEncoder(features);
    if (setup.inherited == nullptr || setup.inherit == Inherit::Encoder) {
        network->eval();
        const auto encoded = network->encode(features, placement.precision);
        network->train();
        network->calibrateClassifier(chunksOf(encoded, setup.architecture.chunkFrames), classRatesOf(tensors));
    }
    if (setup.freezesEncoder)
        network->freezeEncoder();
    return network;
}

class TorchLearner : public Learner {
public:
    TorchLearner(const LearnerSetup& setup, const Batch& sample, const Placement& placement, c10::Stream stream,
                 int threads)
        : m_precision(placement.precision),
          m_stream(stream),
          m_threads(threads),
          m_architecture(setup.architecture),
          m_network(firstNetwork(setup, sample, placement)),
          m_optimiser(*m_network, setup.weightDecay, setup.usesMuon ? std::optional(m_precision) : std::nullopt),
          m_average(m_network->tensors(), setup.averagedSteps)
    {
        if (placement.device.is_cuda())
            m_gpu.emplace(stream, [this](const BatchTensors& batch) { return learnFrom(batch); });
    }

    bool holdFeatures(std::int64_t values, const FeatureReader& read) override
    {
        // The rest is for the network, and for other programs.
        if (!m_gpu || values * sizeof(float) > gpuBytes() / 4)
            return false;
        onStream([&] { m_held = std::make_unique<HeldFeatures>(m_architecture, values, read, m_stream.device()); });
        return true;
    }

    void step(const Batch& batch, double learningRate, std::uint64_t seed) override
    {
        onStream([&] {
            useThreads(m_threads);
            torch::manual_seed(seed);
            m_optimiser.setLearningRate(learningRate);
            m_losses.push_back(m_gpu ? m_gpu->run(viewOf(batch)) : learnFrom(viewOf(batch).to(m_stream.device())));
            m_average.update();
        });
    }

    std::vector<double> takeLosses() override
    {
        return onStream([&] {
            std::vector<double> losses(m_losses.size());
            if (!losses.empty())
                torch::from_blob(losses.data(), std::ssize(losses), torch::kDouble).copy_(torch::stack(m_losses).cpu());
            m_losses.clear();
            return losses;
        });
    }

    Weights weights() const override
    {
        return onStream([&] { return toWeights(m_average.averages()); });
    }

    Weights state() const override
    {
        return onStream([&] { return toWeights(allTensors()); });
    }

    void restore(const Weights& state) override
    {
        onStream([&] { copyInto(allTensors(), state); });
    }

private:
    template <typename Action>
    std::invoke_result_t<Action> onStream(const Action& action) const
    {
        return withPlainFailures([&] {
            const c10::StreamGuard current(m_stream);
            return action();
        });
    }

    torch::Tensor learnFrom(const BatchTensors& batch)
    {
        const auto features = batch.montages.defined() ? m_held->render(batch.montages) : batch.features;
        const auto encoded =
            m_architecture.isEncoded ? features.to(m_precision) : m_network->encode(features, m_precision);
        const Classified result = m_network->classify(chunksOf(encoded, m_architecture.chunkFrames));
        std::vector<torch::Tensor> losses;
        for (const auto& logits : result.memberLogits.empty() ? std::vector{result.logits} : result.memberLogits)
            losses.push_back(lossOf(logits.reshape(batch.targets.sizes()), batch));
        const auto loss = torch::stack(losses).mean();
        m_optimiser.minimise(loss);
        return loss.detach();
    }

    NamedTensors allTensors() const
    {
        NamedTensors tensors = m_optimiser.tensors();
        tensors.merge(m_network->tensors());
        tensors.insert(m_average.state().begin(), m_average.state().end());
        return tensors;
    }

    c10::ScalarType m_precision;
    c10::Stream m_stream;
    int m_threads;
    Architecture m_architecture;
    std::shared_ptr<Network> m_network;
    Optimiser m_optimiser;
    WeightAverage m_average;
    std::vector<torch::Tensor> m_losses;
    std::unique_ptr<HeldFeatures> m_held;
    std::optional<GpuSteps> m_gpu;
};

} // namespace

std::unique_ptr<Learner> makeTorchLearner(const LearnerSetup& setup, const Batch& sample, int threads)
{
    const Placement placement = choosePlacement(setup.compute);
    const c10::Stream stream = newStream(placement.device);
    const c10::StreamGuard current(stream);
    // Beside a GPU the processor only copies, and idle threads would spin at the cost of other processes.
    const int usedThreads = placement.device.is_cpu() ? threads : 1;
    useThreads(usedThreads);
    return std::make_unique<TorchLearner>(setup, sample, placement, stream, usedThreads);
}

} // namespace earmark
