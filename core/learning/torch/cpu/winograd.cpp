#include "learning/torch/cpu/winograd.h"

#include "learning/torch/cpu/winograd_tiles.h"

#include <torch/nn.h>

namespace earmark {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// With fewer, the transforms cost more than they save.
constexpr int fewestChannels = 64;

/// A block's transformed tiles stay in a core's own cache, and a batch's in the shared one. The latter is odd, and the
/// former gets a spare row, so that a tile's points do not compete for one cache set.
constexpr std::int64_t tilesPerBlock = 48;
constexpr std::int64_t tilesPerBatch = 999;

template <typename Down, typename Across, typename Element>
struct Form {
    using Grid = TileGrid<Down, Across, Element>;
    static constexpr int points = Down::points * Across::points;

    /// [points, taps]
    static at::Tensor fromTaps()
    {
        const auto tensorOf = [](auto matrix) {
            return at::from_blob(matrix.data(), {std::ssize(matrix), std::ssize(matrix.front())}).clone();
        };
        return at::kron(tensorOf(Down::fromTaps()), tensorOf(Across::fromTaps()));
    }

    /// Tiles at the points: [points, tiles, channels].
    template <typename Value>
    struct Transformed {
        Transformed(std::int64_t tiles, std::int64_t width)
            : tensor(torch::empty({points, tiles, width},
                                  std::is_same_v<Value, float> ? torch::kFloat : torch::kBFloat16)),
              first(elementsOf<Value>(tensor)),
              channels(static_cast<int>(width)),
              pointStride(tiles * width)
        {
        }

        Value* placeOf(int point, std::int64_t row = 0) const { return first + point * pointStride + row * channels; }

        std::array<Value*, points> pointsOf(std::int64_t row) const
        {
            std::array<Value*, points> places;
            for (int point = 0; point < points; ++point)
                places[point] = placeOf(point, row);
            return places;
        }

        torch::Tensor tensor;
        Value* first;
        int channels;
        std::int64_t pointStride;
    };

    static void transformInput(Grid& grid, std::int64_t tile, const Transformed<Element>& inputs, std::int64_t row)
    {
        transformTile<Down::fromInput(), Across::fromInput()>(grid.inputsOf(tile), inputs.pointsOf(row),
                                                              inputs.channels);
    }

    static at::Tensor convolve(const at::Tensor& planes, const PackedMatrices& weights)
    {
        constexpr int panel = PackedMatrices::panelColumns;
        auto output = planes.new_empty({planes.size(0), planes.size(1), planes.size(2), weights.columns()});
        at::parallel_for(0, Grid(planes).tiles(), tilesPerBlock, [&](std::int64_t first, std::int64_t end) {
            Grid source(planes);
            Grid target(output);
            const Transformed<Element> inputs(tilesPerBlock + 1, planes.size(3));
            const Transformed<float> products(tilesPerBlock + 1, panel);
            for (; first < end; first += tilesPerBlock) {
                const auto count = std::min(tilesPerBlock, end - first);
                for (std::int64_t row = 0; row < count; ++row)
                    transformInput(source, first + row, inputs, row);
                for (int channel = 0; channel < weights.columns(); channel += panel) {
                    for (int point = 0; point < points; ++point)
                        weights.multiplyPanel<Element>({inputs.placeOf(point), count, inputs.channels}, point, channel,
                                                       products.placeOf(point), panel);
                    for (std::int64_t row = 0; row < count; ++row)
                        transformTile<Down::toOutput(), Across::toOutput()>(products.pointsOf(row),
                                                                            target.outputsOf(first + row, channel),
                                                                            weights.columnsFrom(channel));
                }
            }
        });
        return output;
    }

    /// [taps, outputs times inputs]
    static at::Tensor weightSlopes(const at::Tensor& planes, const at::Tensor& gradient)
    {
        const auto tiles = Grid(planes).tiles();
        const auto sums = at::zeros({points, gradient.size(3), planes.size(3)});
        for (std::int64_t first = 0; first < tiles; first += tilesPerBatch) {
            const auto count = std::min(tilesPerBatch, tiles - first);
            const Transformed<Element> inputs(count, planes.size(3));
            const Transformed<Element> slopes(count, gradient.size(3));
            at::parallel_for(0, count, 1, [&](std::int64_t row, std::int64_t end) {
                Grid source(planes);
                Grid target(gradient);
                for (; row < end; ++row) {
                    transformInput(source, first + row, inputs, row);
                    transformTile<Down::fromOutputSlopes(), Across::fromOutputSlopes()>(
                        target.outputsOf(first + row), slopes.pointsOf(row), slopes.channels);
                }
            });
            sums.add_(slopes.tensor.mT().bmm(inputs.tensor));
        }
        return fromTaps().t().mm(sums.flatten(1));
    }
};

/// Bfloat16 bears only the points 0, 1 and -1. Returns false if there is no form.
template <typename Action>
bool withForm(const at::Tensor& weight, const at::Tensor& planes, const Action& action)
{
    const auto tryForm = [&]<typename Down, typename Across, typename Element>(Form<Down, Across, Element> form) {
        const bool fits =
            weight.size(2) == Down::taps && weight.size(3) == Across::taps && planes.element_size() == sizeof(Element);
        if (fits)
            action(form);
        return fits;
    };
    return tryForm(Form<WinogradAxis<2, 3>, WinogradAxis<2, 3>, Bfloat16Bits>()) ||
           (planes.size(1) % 4 == 0 && tryForm(Form<WinogradAxis<4, 3>, WinogradAxis<4, 3>, float>())) ||
           tryForm(Form<WinogradAxis<2, 3>, WinogradAxis<4, 3>, float>()) ||
           tryForm(Form<WinogradAxis<4, 3>, WinogradAxis<1, 1>, float>()) ||
           tryForm(Form<WinogradAxis<4, 5>, WinogradAxis<1, 1>, float>());
}

at::Tensor convolve(const at::Tensor& planes, const at::Tensor& weight, const PackedMatrices& packed)
{
    at::Tensor output;
    withForm(weight, planes, [&](auto form) { output = form.convolve(planes, packed); });
    return output;
}

struct Winograd : torch::autograd::Function<Winograd> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& planes, const at::Tensor& weight,
                              const PackedMatrices* packed)
    {
        context->save_for_backward({planes, weight});
        return convolve(planes, weight, *packed);
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const auto saved = context->get_saved_variables();
        const at::Tensor& planes = saved[0];
        const at::Tensor& weight = saved[1];
        const auto gradient = gradients.front().contiguous();
        variable_list slopes(3);
        slopes[0] = convolve(gradient, weight, winogradWeights(weight.flip({2, 3}).transpose(0, 1), planes));
        withForm(weight, planes, [&](auto form) {
            slopes[1] = form.weightSlopes(planes, gradient)
                            .view({weight.size(2), weight.size(3), weight.size(0), weight.size(1)})
                            .permute({2, 3, 0, 1});
        });
        return slopes;
    }
};

} // namespace

bool suitsWinograd(const at::Tensor& weight, const at::Tensor& planes)
{
    return std::min(weight.size(0), weight.size(1)) >= fewestChannels && withForm(weight, planes, [](auto) {});
}

PackedMatrices winogradWeights(const at::Tensor& weight, const at::Tensor& planes)
{
    at::Tensor fromTaps;
    withForm(weight, planes, [&](auto form) { fromTaps = form.fromTaps(); });
    const auto taps = weight.detach().permute({2, 3, 1, 0}).reshape({fromTaps.size(1), -1});
    return {fromTaps.mm(taps).view({-1, weight.size(1), weight.size(0)}), planes.scalar_type()};
}

at::Tensor winogradConvolution(const at::Tensor& planes, const at::Tensor& weight, const PackedMatrices& packed)
{
    return Winograd::apply(planes.contiguous(), weight, &packed);
}

} // namespace earmark
