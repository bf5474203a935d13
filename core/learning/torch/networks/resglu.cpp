#include "learning/torch/dropout.h"
#include "learning/torch/max_pool.h"
#include "learning/torch/network.h"
#include "learning/torch/networks/gated_block.h"
#include "learning/torch/networks/waveform_stem.h"

namespace earmark {
namespace {

namespace nn = torch::nn;

struct BlockRow {
    int channels;
    int kernel;
    int pool;
};

constexpr int stemOutputs = 64;
constexpr std::array<BlockRow, 4> blockRows = {{{192, 3, 3}, {192, 5, 4}, {192, 5, 4}, {384, 5, 4}}};
constexpr int units = 64;
constexpr int joinedUnits = 2 * units * (blockRows.size() - 1);
constexpr double recurrentDropoutRate = 0.2;

/// A CPU that is not learning works on as many windows at once as stay in its cache.
constexpr std::int64_t pieceWindows = 32;
constexpr std::int64_t calibrationWindows = 400;

/// Moon et al. (DCASE 2018, task 4). The width narrows the convolutions alone, since the rest costs little.
class ResGlu : public Network {
public:
    ResGlu(const Architecture& architecture, int classCount, bool isResidual)
        : m_hidden(register_module("hidden", nn::Linear(joinedUnits, joinedUnits))),
          m_norm(register_module("norm", nn::BatchNorm1d(joinedUnits))),
          m_dense(register_module("dense", nn::Linear(joinedUnits, classCount)))
    {
        const auto narrowed = [&](int channels) {
            return 4 * static_cast<int>(std::lround(channels * architecture.width / 4));
        };
        int inputs = narrowed(stemOutputs);
        m_stem = register_module("cnn0", std::make_shared<WaveformStem>(architecture, inputs));
        for (const BlockRow& row : blockRows) {
            const GatedBlock::Shape shape{inputs, narrowed(row.channels), row.kernel, row.pool, isResidual};
            if (!m_blocks.empty()) {
                const auto options = nn::GRUOptions(shape.outputs, units).bidirectional(true).batch_first(true);
                m_rnn.push_back(register_module("rnn" + std::to_string(m_rnn.size()), nn::GRU(options)));
            }
            m_blocks.push_back(
                register_module("cnn" + std::to_string(m_blocks.size() + 1), std::make_shared<GatedBlock>(shape)));
            inputs = shape.outputs;
        }
    }

    int margin() const override { return m_stem->margin(); }

    int encodingValues() const override
    {
        return std::transform_reduce(m_rnn.begin(), m_rnn.end(), 0, std::plus(),
                                     [](const nn::GRU& gru) { return static_cast<int>(gru->options.input_size()); });
    }

    torch::Tensor encode(const torch::Tensor& features, torch::ScalarType precision) override
    {
        const auto windows = m_stem->windowsOf(features);
        if (m_stem->is_training() || !features.is_cpu())
            return encodeWindows(windows, precision);

        std::vector<torch::Tensor> pieces;
        for (const auto& item : windows.split(1)) {
            for (const auto& piece : item.split(pieceWindows, 1))
                pieces.push_back(encodeWindows(piece, precision));
        }
        return torch::cat(pieces, 1).view({features.size(0), features.size(1), -1});
    }

    Classified classify(const torch::Tensor& encoded) override
    {
        const auto passes = recur(encoded);
        return {m_dense(m_norm(hiddenOf(passes)).relu()).unflatten(0, {encoded.size(0), -1}), passes};
    }

    torch::Tensor waveformFilters() const override { return m_stem->filters(); }

    void calibrateEncoder(const torch::Tensor& features) override
    {
        const auto spacing = 1 + (features.size(0) * features.size(1) - 1) / calibrationWindows;
        const auto windows = m_stem->windowsOf(features).slice(1, 0, {}, spacing);
        m_stem->calibrate(windows);
        auto steps = m_stem->forward(windows, torch::kFloat);
        for (const auto& block : m_blocks)
            steps = block->calibrate(steps);
    }

    void calibrateClassifier(const torch::Tensor& encoded, const torch::Tensor& classRates) override
    {
        startStatistics(m_norm, [&] { return m_norm(hiddenOf(recur(encoded))); });
        m_dense->bias.copy_(classRates.logit());
    }

private:
    torch::Tensor encodeWindows(const torch::Tensor& windows, torch::ScalarType precision)
    {
        auto steps = m_stem->forward(windows, precision);
        std::vector<torch::Tensor> levels;
        for (std::size_t index = 0; index < m_blocks.size(); ++index) {
            steps = m_blocks[index]->forward(steps);
            if (index > 0)
                levels.push_back(maxPoolRows(steps, steps.size(1)).squeeze(1));
        }
        return torch::cat(levels, 2);
    }

    std::vector<RecurrentPass> recur(const torch::Tensor& encoded)
    {
        auto levels = encoded.to(torch::kFloat);
        if (is_training())
            levels = fastDropout(levels, recurrentDropoutRate);
        std::vector<RecurrentPass> passes;
        std::int64_t first = 0;
        for (auto& gru : m_rnn) {
            const auto level = levels.narrow(2, first, gru->options.input_size());
            passes.emplace_back(gru, level, std::get<0>(gru(level)));
            first += gru->options.input_size();
        }
        return passes;
    }

    /// The first dense layer's output, with a row for each frame.
    torch::Tensor hiddenOf(const std::vector<RecurrentPass>& passes)
    {
        std::vector<torch::Tensor> sequences(passes.size());
        std::ranges::transform(passes, sequences.begin(), &RecurrentPass::output);
        return m_hidden(torch::cat(sequences, 2).flatten(0, 1));
    }

    std::shared_ptr<WaveformStem> m_stem;
    std::vector<std::shared_ptr<GatedBlock>> m_blocks;
    std::vector<nn::GRU> m_rnn;
    nn::Linear m_hidden;
    nn::BatchNorm1d m_norm;
    nn::Linear m_dense;
};

template <bool IsResidual>
std::shared_ptr<Network> make(const Architecture& architecture, int classCount)
{
    return std::make_shared<ResGlu>(architecture, classCount, IsResidual);
}

[[maybe_unused]] const bool isRegistered =
    registerNetwork("resglu-se", make<true>) && registerNetwork("glu", make<false>);

} // namespace
} // namespace earmark
