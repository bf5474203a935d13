#include "learning/torch/failures.h"
#include "learning/torch/network.h"
#include "learning/torch/torch_learner.h"

#include <ATen/Parallel.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace earmark {
namespace {

class TorchScorer : public Scorer {
public:
    TorchScorer(const Architecture& architecture, int classCount, const Weights& weights, Placement placement)
        : m_placement(placement),
          m_chunkFrames(architecture.chunkFrames),
          m_network(makeNetwork(architecture, classCount))
    {
        m_network->inherit(weights, Inherit::Everything);
        m_network->to(placement.device);
        m_network->eval();
    }

    int margin() const override { return m_network->margin(); }

    FrameMatrix<float> score(const FrameMatrix<float>& features, bool hasMarginBefore, bool hasMarginAfter,
                             int hop) const override
    {
        return withPlainFailures([&] {
            // A block per thread beats sharing each operation, and makes the scores independent of the thread count.
            useThreads(1);
            const c10::InferenceMode noGradients;
            const auto input = viewOf(features, 1).to(m_placement.device);
            const auto encoded = m_network->encode(input, m_placement.precision)[0].slice(
                0, hasMarginBefore ? margin() : 0, features.frames() - (hasMarginAfter ? margin() : 0));
            const auto logits = m_network->classify(encoded.unfold(0, m_chunkFrames, hop).transpose(1, 2));

            FrameMatrix<float> scores(logits.size(0) * m_chunkFrames, static_cast<int>(logits.size(2)));
            viewOf(scores, logits.size(0)).copy_(logits.sigmoid());
            return scores;
        });
    }

private:
    Placement m_placement;
    int m_chunkFrames;
    std::shared_ptr<Network> m_network;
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

    std::unique_ptr<Learner> makeLearner(const LearnerSetup& setup, const Batch& sample) const override
    {
        return withPlainFailures([&] { return makeTorchLearner(setup, sample, m_threads); });
    }

    std::unique_ptr<Scorer> makeScorer(const Architecture& architecture, int classCount, const Weights& weights,
                                       const ComputeSettings& compute) const override
    {
        return withPlainFailures(
            [&] { return std::make_unique<TorchScorer>(architecture, classCount, weights, choosePlacement(compute)); });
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
