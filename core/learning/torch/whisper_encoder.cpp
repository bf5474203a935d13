#include "learning/torch/whisper_encoder.h"

#include "learning/torch/failures.h"
#include "learning/torch/tensors.h"

#include <torch/nn.h>

namespace earmark {
namespace {

constexpr std::int64_t headWidth = 64;
constexpr std::int64_t positions = 1500;

/// Radford et al. (2022): two convolutions, sinusoids for the positions, and transformer blocks that normalise first.
class WhisperEncoder : public PretrainedEncoder {
public:
    WhisperEncoder(const Weights& weights, const Placement& placement) : m_placement(placement)
    {
        const auto first = weights.find("conv1.weight");
        if (first == weights.end() || first->second.shape.size() != 3 || first->second.values.empty() ||
            first->second.shape[0] % headWidth != 0)
            throw WeightsMismatch("conv1.weight is missing, or has the wrong shape");
        m_width = first->second.shape[0];
        m_bands = first->second.shape[1];

        declare("conv1", {m_width, m_bands, 3});
        declare("conv2", {m_width, m_width, 3});
        declare("embed_positions", {positions, m_width}, false);
        declare("layer_norm", {m_width});
        for (; weights.contains(blockName(m_blocks) + "fc1.weight"); ++m_blocks)
            declareBlock(blockName(m_blocks));
        for (auto& [name, tensor] : m_tensors) {
            // Checked before anything is allocated, so that a small file cannot ask for much memory.
            if (!weights.contains(name) || tensor.sizes() != weights.at(name).shape)
                throw WeightsMismatch(name + " is missing, or has the wrong shape");
            tensor = at::empty(tensor.sizes(), at::device(placement.device).dtype(placement.precision));
        }
        copyInto(m_tensors, weights);
    }

    int bands() const override { return static_cast<int>(m_bands); }
    int width() const override { return static_cast<int>(m_width); }

    FrameMatrix<float> embed(const FrameMatrix<float>& logMel) const override
    {
        return withPlainFailures([&] {
            useThreads(1);
            const c10::InferenceMode noGradients;
            auto x = viewOf(logMel, 1).to(m_placement.device, m_placement.precision).transpose(1, 2);
            x = at::gelu(at::conv1d(x, weight("conv1"), bias("conv1"), 1, 1));
            x = at::gelu(at::conv1d(x, weight("conv2"), bias("conv2"), 2, 1)).transpose(1, 2);
            // The sum grows large, and bfloat16 would lose what each block adds to it.
            x = x.to(at::kFloat).contiguous() + weight("embed_positions").narrow(0, 0, x.size(1));
            for (int index = 0; index < m_blocks; ++index) {
                const std::string block = blockName(index);
                x += attended(normalised(x, block + "self_attn_layer_norm"), block + "self_attn.");
                x += dense(at::gelu(dense(normalised(x, block + "final_layer_norm"), block + "fc1")), block + "fc2");
            }
            FrameMatrix<float> embeddings(x.size(1), width());
            viewOf(embeddings, 1).copy_(normalised(x, "layer_norm"));
            return embeddings;
        });
    }

private:
    static std::string blockName(int index) { return "layers." + std::to_string(index) + "."; }

    void declare(const std::string& layer, at::IntArrayRef shape, bool hasBias = true)
    {
        m_tensors[layer + ".weight"] = at::empty(shape, at::kMeta);
        if (hasBias)
            m_tensors[layer + ".bias"] = at::empty({shape.front()}, at::kMeta);
    }

    void declareBlock(const std::string& block)
    {
        for (const std::string name : {"q_proj", "k_proj", "v_proj", "out_proj"})
            declare(std::string(block).append("self_attn.").append(name), {m_width, m_width}, name != "k_proj");
        declare(block + "self_attn_layer_norm", {m_width});
        declare(block + "fc1", {4 * m_width, m_width});
        declare(block + "fc2", {m_width, 4 * m_width});
        declare(block + "final_layer_norm", {m_width});
    }

    const at::Tensor& weight(const std::string& layer) const { return m_tensors.at(layer + ".weight"); }

    at::Tensor bias(const std::string& layer) const
    {
        const auto found = m_tensors.find(layer + ".bias");
        return found != m_tensors.end() ? found->second : at::Tensor();
    }

    at::Tensor dense(const at::Tensor& x, const std::string& layer) const
    {
        return at::linear(x.to(m_placement.precision), weight(layer), bias(layer));
    }

    at::Tensor normalised(const at::Tensor& x, const std::string& layer) const
    {
        return at::layer_norm(x, {m_width}, weight(layer).to(at::kFloat), bias(layer).to(at::kFloat));
    }

    at::Tensor attended(const at::Tensor& x, const std::string& layer) const
    {
        const auto heads = [&](const char* name) {
            return dense(x, layer + name).unflatten(2, {-1, headWidth}).transpose(1, 2);
        };
        const auto mixed = at::scaled_dot_product_attention(heads("q_proj"), heads("k_proj"), heads("v_proj"));
        return dense(mixed.transpose(1, 2).flatten(2), layer + "out_proj");
    }

    Placement m_placement;
    std::int64_t m_width = 0;
    std::int64_t m_bands = 0;
    int m_blocks = 0;
    NamedTensors m_tensors;
};

} // namespace

std::unique_ptr<PretrainedEncoder> makeWhisperEncoder(const Weights& weights, const Placement& placement)
{
    return std::make_unique<WhisperEncoder>(weights, placement);
}

} // namespace earmark
