#include "learning/torch/torch_scorer.h"

#include "learning/torch/failures.h"
#include "learning/torch/network.h"

#include <c10/core/thread_pool.h>

#include <future>

namespace earmark {
namespace {

/// LibTorch keeps cuDNN's plans for each thread, and making them takes far longer than scoring a short file.
/// So one thread launches the work of all scorers.
torch::Tensor onLaunchThread(const std::function<torch::Tensor()>& action)
{
    // It is never destroyed, since CUDA may have shut down by then.
    static auto* const thread = new c10::ThreadPool(1);
    const auto task = std::make_shared<std::packaged_task<torch::Tensor()>>(action);
    auto result = task->get_future();
    thread->run([task] { (*task)(); });
    return result.get();
}

class TorchScorer : public Scorer {
public:
    TorchScorer(const Architecture& architecture, int classCount, const Weights& weights, const Placement& placement,
                std::vector<int> shownLayers)
        : m_placement(placement),
          m_chunkFrames(architecture.chunkFrames),
          m_isEncoded(architecture.isEncoded),
          m_network(makeNetwork(architecture, classCount)),
          m_shownLayers(std::move(shownLayers))
    {
        m_network->inherit(weights, Inherit::Everything);
        m_network->to(placement.device);
        m_network->eval();
        const auto layers = recurrentLayersOf(*m_network);
        for (const int index : m_shownLayers)
            m_outputColumns += index == encodingLayer ? m_network->encodingValues()
                                                      : layers.at(index).directions * layers.at(index).units;
    }

    int margin() const override { return m_isEncoded ? 0 : m_network->margin(); }
    int outputColumns() const override { return m_outputColumns; }

    FrameMatrix<float> score(const FrameMatrix<float>& features, bool hasMarginBefore, bool hasMarginAfter,
                             int hop) const override
    {
        return withPlainFailures([&] {
            // A block per thread beats sharing each operation, and makes the scores independent of the thread count.
            useThreads(1);
            const auto input = viewOf(features, 1).to(m_placement.device);
            const auto compute = [&] {
                const c10::InferenceMode noGradients;
                const auto encoded =
                    m_isEncoded ? input.to(m_placement.precision) : m_network->encode(input, m_placement.precision);
                const auto inside = encoded[0].slice(0, hasMarginBefore ? margin() : 0,
                                                     features.frames() - (hasMarginAfter ? margin() : 0));
                return columnsOf(inside.unfold(0, m_chunkFrames, hop).transpose(1, 2));
            };
            const auto chunks = input.is_cpu() ? compute() : onLaunchThread(compute);

            FrameMatrix<float> scores(chunks.size(0) * m_chunkFrames, static_cast<int>(chunks.size(2)));
            viewOf(scores, chunks.size(0)).copy_(chunks);
            return scores;
        });
    }

private:
    torch::Tensor columnsOf(const torch::Tensor& encodedChunks) const
    {
        const Classified result = m_network->classify(encodedChunks);
        std::vector columns{result.logits.sigmoid()};
        for (const int index : m_shownLayers) {
            const RecurrentPass* pass = index == encodingLayer ? nullptr : &result.passes.at(index);
            columns.push_back((pass != nullptr ? pass->byChunk(pass->output()) : encodedChunks).to(torch::kFloat));
        }
        return torch::cat(columns, 2);
    }

    Placement m_placement;
    int m_chunkFrames;
    bool m_isEncoded;
    std::shared_ptr<Network> m_network;
    std::vector<int> m_shownLayers;
    int m_outputColumns = 0;
};

} // namespace

std::unique_ptr<Scorer> makeTorchScorer(const Architecture& architecture, int classCount, const Weights& weights,
                                        const Placement& placement, const std::vector<int>& shownLayers)
{
    useThreads(1);
    return std::make_unique<TorchScorer>(architecture, classCount, weights, placement, shownLayers);
}

} // namespace earmark
