#include "learning/torch/failures.h"
#include "learning/torch/torch_inspector.h"
#include "learning/torch/torch_learner.h"
#include "learning/torch/torch_scorer.h"
#include "learning/torch/whisper_encoder.h"

#include <ATen/Parallel.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace earmark {
namespace {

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
        return choosePlacement(compute).description;
    }

    std::unique_ptr<Learner> makeLearner(const LearnerSetup& setup, const Batch& sample) const override
    {
        return withPlainFailures([&] { return makeTorchLearner(setup, sample, m_threads); });
    }

    std::unique_ptr<Scorer> makeScorer(const Architecture& architecture, int classCount, const Weights& weights,
                                       const ComputeSettings& compute,
                                       const std::vector<int>& shownLayers) const override
    {
        return withPlainFailures(
            [&] { return makeTorchScorer(architecture, classCount, weights, choosePlacement(compute), shownLayers); });
    }

    std::unique_ptr<Inspector> makeInspector(const Architecture& architecture, int classCount,
                                             const Weights& weights) const override
    {
        return withPlainFailures([&] { return makeTorchInspector(architecture, classCount, weights); });
    }

    std::unique_ptr<PretrainedEncoder> makePretrainedEncoder(const Weights& weights,
                                                             const ComputeSettings& compute) const override
    {
        return withPlainFailures([&] { return makeWhisperEncoder(weights, choosePlacement(compute)); });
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
