#include "learning/torch/torch_scorer.h"

#include "learning/torch/cuda/gpu_blocks.h"
#include "learning/torch/failures.h"
#include "learning/torch/network.h"

namespace earmark {
namespace {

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
        if (!placement.device.is_cpu())
            m_gpu.emplace(placement.device);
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
            const auto compute = [&](const torch::Tensor& input) {
                const c10::InferenceMode noGradients;
                const auto encoded =
                    m_isEncoded ? input.to(m_placement.precision) : m_network->encode(input, m_placement.precision);
                const auto inside = encoded[0].slice(0, hasMarginBefore ? margin() : 0,
                                                     features.frames() - (hasMarginAfter ? margin() : 0));
                return columnsOf(inside.unfold(0, m_chunkFrames, hop).transpose(1, 2));
            };
            const auto chunks = m_gpu ? m_gpu->run(viewOf(features, 1),
                                                   {features.frames(), hasMarginBefore, hasMarginAfter, hop}, compute)
                                      : compute(viewOf(features, 1));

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
    std::optional<GpuBlocks> m_gpu;
};

} // namespace

std::unique_ptr<Scorer> makeTorchScorer(const Architecture& architecture, int classCount, const Weights& weights,
                                        const Placement& placement, const std::vector<int>& shownLayers)
{
    useThreads(1);
    return std::make_unique<TorchScorer>(architecture, classCount, weights, placement, shownLayers);
}

} // namespace earmark
