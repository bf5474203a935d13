#include "learning/torch/network.h"
#include "learning/torch/placement.h"

#include <ATen/Parallel.h>
#include <torch/optim.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace earmark {
namespace {

template <typename Value>
torch::Tensor viewOf(const FrameMatrix<Value>& matrix, torch::ScalarType type, std::int64_t framesPerItem)
{
    return torch::from_blob(const_cast<Value*>(matrix.values.data()),
                            {matrix.frames() / framesPerItem, framesPerItem, matrix.width}, type);
}

/// The setting belongs to the calling thread.
void useThreads(int count)
{
    if (at::get_num_threads() != count)
        at::set_num_threads(count);
}

class TorchScorer : public Scorer {
public:
    TorchScorer(const Architecture& architecture, int classCount, const Weights& weights, Placement placement)
        : m_placement(placement),
          m_chunkFrames(architecture.chunkFrames),
          m_network(makeNetwork(architecture, classCount))
    {
        m_network->setWeights(weights);
        m_network->to(placement.device);
        m_network->eval();
    }

    int margin() const override { return m_network->margin(); }

    FrameMatrix<float> score(const FrameMatrix<float>& features, bool hasMarginBefore, bool hasMarginAfter,
                             int hop) const override
    {
        // A block per thread beats sharing each operation, and makes the scores independent of the thread count.
        useThreads(1);
        const c10::InferenceMode noGradients;
        const auto input = viewOf(features, torch::kFloat, features.frames()).to(m_placement.device);
        const auto encoded = m_network->encode(input, m_placement.precision)[0].slice(
            0, hasMarginBefore ? margin() : 0, features.frames() - (hasMarginAfter ? margin() : 0));
        const auto logits = m_network->classify(encoded.unfold(0, m_chunkFrames, hop).transpose(1, 2));

        FrameMatrix<float> scores(logits.size(0) * m_chunkFrames, static_cast<int>(logits.size(2)));
        viewOf(scores, torch::kFloat, m_chunkFrames).copy_(logits.sigmoid());
        return scores;
    }

private:
    Placement m_placement;
    int m_chunkFrames;
    std::shared_ptr<Network> m_network;
};

class TorchLearner : public Learner {
public:
    TorchLearner(const Architecture& architecture, const Clip& sample, Placement placement, int threads)
        : m_placement(placement),
          m_threads(threads),
          m_chunkFrames(architecture.chunkFrames),
          m_network(makeNetwork(architecture, sample.targets.width))
    {
        const auto targets = viewOf(sample.targets, torch::kInt8, 1);
        const auto classRates = (targets.gt(0).sum({0, 1}) + 10.0) / (targets.ge(0).sum({0, 1}) + 100.0);
        m_network->calibrate(viewOf(sample.features, torch::kFloat, m_chunkFrames), classRates);
        m_network->to(placement.device);
        m_optimiser = std::make_unique<torch::optim::Adam>(m_network->parameters());
    }

    double step(const Clip& batch, double learningRate) override
    {
        useThreads(m_threads);
        const auto features = viewOf(batch.features, torch::kFloat, m_chunkFrames).to(m_placement.device);
        const auto targets = viewOf(batch.targets, torch::kInt8, m_chunkFrames).to(m_placement.device);
        const auto isKnown = targets.ge(0).to(torch::kFloat);

        const auto logits = m_network->classify(m_network->encode(features, m_placement.precision));
        const auto loss = torch::binary_cross_entropy_with_logits(logits, targets.gt(0).to(torch::kFloat), isKnown, {},
                                                                  at::Reduction::Sum) /
                          isKnown.sum().clamp_min(1);
        m_optimiser->param_groups().front().options().set_lr(learningRate);
        m_optimiser->zero_grad();
        loss.backward();
        m_optimiser->step();
        return loss.item<double>();
    }

    Weights weights() const override { return m_network->weights(); }

private:
    Placement m_placement;
    int m_threads;
    int m_chunkFrames;
    std::shared_ptr<Network> m_network;
    std::unique_ptr<torch::optim::Adam> m_optimiser;
};

class TorchEngine : public Engine {
public:
    TorchEngine()
    {
#ifdef __GLIBC__
        // Otherwise each large tensor is mapped, faulted in and unmapped, which takes as long as the arithmetic.
        mallopt(M_MMAP_MAX, 0);
        mallopt(M_TRIM_THRESHOLD, 1 << 30);
        mallopt(M_TOP_PAD, 64 << 20);
#endif
    }

    std::string describeDevice(const ComputeSettings& compute) const override
    {
        const Placement placement = choosePlacement(compute);
        return placement.device.str() + (placement.precision == torch::kBFloat16 ? " (bfloat16)" : " (float32)");
    }

    std::unique_ptr<Learner> makeLearner(const Architecture& architecture, const Clip& sample, std::uint64_t seed,
                                         const ComputeSettings& compute) const override
    {
        const Placement placement = choosePlacement(compute);
        useThreads(m_threads);
        torch::manual_seed(seed);
        return std::make_unique<TorchLearner>(architecture, sample, placement, m_threads);
    }

    std::unique_ptr<Scorer> makeScorer(const Architecture& architecture, int classCount, const Weights& weights,
                                       const ComputeSettings& compute) const override
    {
        return std::make_unique<TorchScorer>(architecture, classCount, weights, choosePlacement(compute));
    }

private:
    int m_threads = at::get_num_threads();
};

} // namespace
} // namespace earmark

const earmark::Engine* earmarkEngine()
{
    static const earmark::TorchEngine engine;
    return &engine;
}
