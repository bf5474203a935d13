#pragma once

#include "learning/engine.h"

#include <ATen/ATen.h>

namespace earmark::test {

inline double largestGap(const at::Tensor& first, const at::Tensor& second)
{
    return (first.to(at::kFloat) - second).abs().max().item<double>();
}

/// The networks' layers in their published order, from LibTorch's plain functions. It scores one chunk.
class PlainNetwork {
public:
    PlainNetwork(const Architecture& architecture, Weights weights)
        : m_architecture(architecture), m_weights(std::move(weights))
    {
    }

    at::Tensor score(FrameMatrix<float> features)
    {
        const auto x = at::from_blob(features.values.data(), {features.frames(), features.width});
        if (m_architecture.name == "ensemble")
            return ((compact(x, 0) + compact(x, 1) + compact(x, 2)) / 3).sigmoid();
        if (m_architecture.name == "compact")
            return compact(x, 0).sigmoid();
        return dense(m_architecture.frontEnd == FrontEndKind::LogMel ? cbrnn(x) : resglu(x), "dense").sigmoid();
    }

private:
    at::Tensor get(const std::string& name)
    {
        return at::from_blob(m_weights.at(name).values.data(), m_weights.at(name).shape);
    }

    at::Tensor dense(const at::Tensor& x, const std::string& name)
    {
        return at::linear(x, get(name + ".weight"), get(name + ".bias"));
    }

    at::Tensor batchNorm(const at::Tensor& x, const std::string& name, double epsilon = 1e-5)
    {
        return at::batch_norm(x, get(name + ".weight"), get(name + ".bias"), get(name + ".running_mean"),
                              get(name + ".running_var"), false, 0, epsilon, false);
    }

    std::vector<at::Tensor> recurrentWeights(const std::string& name, int directions)
    {
        std::vector<at::Tensor> weights;
        for (int direction = 0; direction < directions; ++direction) {
            for (const char* part : {".weight_ih", ".weight_hh", ".bias_ih", ".bias_hh"})
                weights.push_back(get(name + part + (direction == 0 ? "_l0" : "_l0_reverse")));
        }
        return weights;
    }

    at::Tensor cbrnn(const at::Tensor& features)
    {
        auto x = features.t().unsqueeze(0).unsqueeze(0);
        int index = 0;
        for (const int pool : {5, 4, 2}) {
            const auto block = "cnn" + std::to_string(index++);
            x = at::conv2d(x, get(block + ".conv.weight"), get(block + ".conv.bias"), 1, 1);
            x = batchNorm(at::max_pool2d(x.sigmoid(), {pool, 1}), block + ".norm");
        }
        x = x.squeeze(2).transpose(1, 2);
        const int directions = m_architecture.name == "cbrnn" ? 2 : 1;
        for (const std::string block : {"rnn0", "rnn1", "rnn2"}) {
            const auto state = at::zeros({directions, 1, 100});
            x = std::get<0>(at::lstm(x, {state, state}, recurrentWeights(block + ".lstm", directions), true, 1, 0,
                                     false, directions == 2, true));
            x = at::layer_norm(x, {directions * 100}, get(block + ".norm.weight"), get(block + ".norm.bias"));
        }
        return x[0];
    }

    /// Of features without silence, whose frames are a multiple of four.
    at::Tensor compact(const at::Tensor& features, int member)
    {
        const std::string suffix = member == 0 ? "" : '_' + std::to_string(member);
        const auto frames = features.size(0);
        const auto spectra = features.view({frames, 2, fittedBands});
        const auto stretches = spectra.view({frames / 4, 8, fittedBands}).mean(1);
        const auto contrast = spectra.clone();
        for (std::int64_t frame = 0; frame < frames; ++frame)
            contrast[frame] -= stretches.slice(0, std::max<std::int64_t>(0, frame / 4 - 14), frame / 4 + 15).amin(0);
        auto x = at::cat({spectra, 2 * contrast.clamp_min(-0.2)}, 1).view({frames, 4, -1, 2}).permute({1, 3, 2, 0});
        x = x.flatten(0, 1).unsqueeze(0);
        for (const std::string& block : {"cnn0" + suffix, "cnn1" + suffix, "cnn2" + suffix, "cnn3" + suffix})
            x = batchNorm(at::max_pool2d(at::conv2d(x, get(block + ".conv.weight"), {}, 1, 1), {2, 1}), block + ".norm")
                    .relu();
        x = dense(x[0].permute({2, 1, 0}).flatten(1), "cnn_dense" + suffix).relu();
        const auto state = at::zeros({2, 1, 100});
        const auto outputs =
            at::lstm(x.unsqueeze(0), {state, state}, recurrentWeights("rnn" + std::to_string(member), 2), true, 1, 0,
                     false, true, true);
        x = at::cat({x, std::get<0>(outputs)[0]}, 1);
        return dense(at::cat({x, x.amax(0, true).expand_as(x)}, 1), "dense" + suffix);
    }

    at::Tensor gatedBlock(const at::Tensor& input, const std::string& block, int pool)
    {
        const auto convolve = [&](const at::Tensor& x, const std::string& name) {
            return at::conv1d(x, get(name + ".weight").squeeze(3), get(name + ".bias"), 1, "same");
        };
        auto x = at::glu(convolve(at::glu(convolve(input, block + ".glu0"), 1), block + ".glu1"), 1);
        if (m_architecture.name == "resglu-se") {
            x += x.size(1) == input.size(1) ? input : convolve(input, block + ".shortcut");
            x *= dense(dense(x.mean(2), block + ".expand").relu(), block + ".excite").sigmoid().unsqueeze(2);
        }
        return at::max_pool1d(x, pool, pool, 0, 1, true);
    }

    at::Tensor resglu(const at::Tensor& features)
    {
        const auto hop = features.size(1);
        auto x = at::constant_pad_nd(features.flatten(), {2 * hop, 2 * hop}).unfold(0, 5 * hop, hop).unsqueeze(1);
        x = batchNorm(at::conv1d(x, get("cnn0.filters").unsqueeze(1), {}, 57), "cnn0.norm", 1e-8);
        x = gatedBlock(at::leaky_relu(x, 0.3).unflatten(1, {4, -1}).amax(1), "cnn1", 3);
        std::vector<at::Tensor> levels;
        for (int level = 0; level < 3; ++level) {
            x = gatedBlock(x, "cnn" + std::to_string(level + 2), 4);
            levels.push_back(std::get<0>(at::gru(x.amax(2).unsqueeze(0), at::zeros({2, 1, 64}),
                                                 recurrentWeights("rnn" + std::to_string(level), 2), true, 1, 0, false,
                                                 true, true)));
        }
        return batchNorm(dense(at::cat(levels, 2)[0], "hidden"), "norm").relu();
    }

    Architecture m_architecture;
    Weights m_weights;
};

} // namespace earmark::test
