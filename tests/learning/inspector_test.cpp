// Qt's `slots` would break LibTorch's headers.
#define QT_NO_KEYWORDS

#include "learning/torch/network.h"
#include "learning/toy_batch.h"
#include "support/test_support.h"

using namespace earmark;
using namespace earmark::test;
namespace nn = torch::nn;

namespace {

constexpr ComputeSettings plainFloat{DeviceChoice::Cpu, true};
constexpr int inputs = 5;
constexpr int units = 4;
constexpr int frames = 9;
constexpr int chunks = 3;

double largestGap(const at::Tensor& first, const at::Tensor& second)
{
    return (first - second).abs().max().item<double>();
}

/// The steps that come after the frame, in that direction's order of reading.
at::Tensor stepsAfter(const at::Tensor& values, int frame, int direction)
{
    return direction == 0 ? values.slice(1, frame + 1) : values.slice(1, 0, frame);
}

at::Tensor halfOf(const at::Tensor& values, int direction)
{
    return values.narrow(2, direction * units, units);
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { at::manual_seed(1); }

    // The real layer, started again from an unrolled state, gives the gradient by that state.
    void theUnrolledLstmIsTheRealOne()
    {
        nn::LSTM lstm(nn::LSTMOptions(inputs, units).bidirectional(true));
        const auto input = at::randn({chunks, frames, inputs});
        const auto slope = at::randn({chunks, frames, 2 * units});
        const auto [output, last] = lstm(input.transpose(0, 1));
        for (const int direction : {0, 1}) {
            const auto steps = unroll({lstm, input.transpose(0, 1), output}, direction, slope.transpose(0, 1));
            VERIFY_NEAR(largestGap(steps.outputs, halfOf(output, direction).transpose(0, 1)), 0, 1e-6);
            VERIFY_NEAR(largestGap(steps.states.select(1, direction == 0 ? -1 : 0), std::get<1>(last)[direction]), 0,
                        1e-6);

            const int frame = 3;
            const auto cell = steps.states.select(1, frame).clone().requires_grad_();
            const auto shown = steps.outputs.select(1, frame) / cell.detach().tanh() * cell.tanh();
            const auto rest = std::get<0>(lstm(stepsAfter(input, frame, direction).transpose(0, 1),
                                               std::tuple(at::stack({shown, shown}), at::stack({cell, cell}))));
            const auto own = halfOf(slope, direction);
            ((shown * own.select(1, frame)).sum() +
             (halfOf(rest, direction).transpose(0, 1) * stepsAfter(own, frame, direction)).sum())
                .backward();
            VERIFY_NEAR(largestGap(steps.stateGradients.select(1, frame), cell.grad()), 0, 1e-5);
        }
    }

    void theUnrolledGruIsTheRealOne()
    {
        nn::GRU gru(nn::GRUOptions(inputs, units).bidirectional(true).batch_first(true));
        const auto input = at::randn({chunks, frames, inputs});
        const auto slope = at::randn({chunks, frames, 2 * units});
        const auto output = std::get<0>(gru(input));
        for (const int direction : {0, 1}) {
            const auto steps = unroll({gru, input, output}, direction, slope);
            VERIFY_NEAR(largestGap(steps.outputs, halfOf(output, direction)), 0, 1e-6);

            const int frame = 3;
            const auto state = steps.states.select(1, frame).clone().requires_grad_();
            const auto rest = std::get<0>(gru(stepsAfter(input, frame, direction), at::stack({state, state})));
            const auto own = halfOf(slope, direction);
            ((state * own.select(1, frame)).sum() + (halfOf(rest, direction) * stepsAfter(own, frame, direction)).sum())
                .backward();
            VERIFY_NEAR(largestGap(steps.stateGradients.select(1, frame), state.grad()), 0, 1e-5);
        }
    }

    void everyNetworkLiesOpen_data()
    {
        QTest::addColumn<Architecture>("architecture");
        for (Architecture architecture : architectures) {
            architecture.chunkFrames = 8;
            if (architecture.frontEnd == FrontEndKind::Waveform)
                architecture.width = narrowestWidth;
            QTest::addRow("%s at %d Hz", std::string(architecture.name).c_str(), architecture.sampleRate)
                << architecture;
        }
    }

    void everyNetworkLiesOpen()
    {
        QFETCH(Architecture, architecture);
        Batch batch = toyBatch(architecture, 2, Known::Frames);
        const Weights weights = earmarkEngine()->makeLearner({architecture, 1, plainFloat}, batch)->weights();
        const auto inspector = earmarkEngine()->makeInspector(architecture, toyClasses, weights);
        const auto layers = inspector->layers();
        QCOMPARE(layers.front().name, "rnn0");
        QCOMPARE(inspector->waveformFilters().frames() > 0, architecture.frontEnd == FrontEndKind::Waveform);

        // One known frame: a direction's gradient is there in the steps that it reads up to that frame.
        const int known = 3;
        std::ranges::fill(batch.targets.values, Target::Unknown);
        batch.targets.at(known, 0) = Target::Present;
        const auto sizes = inspector->stepSizes(batch);
        QCOMPARE(sizes.size(), layers.size());
        QCOMPARE(std::ssize(sizes.back()), layers.back().directions);
        for (int direction = 0; direction < layers.back().directions; ++direction) {
            const StepSizes& last = sizes.back()[direction];
            QCOMPARE(last.cellChange.frames(), layers.back().hasCellState ? 2 : 0);
            for (int frame = 0; frame < architecture.chunkFrames; ++frame) {
                QCOMPARE(last.gradient.at(0, frame) > 0, direction == 0 ? frame <= known : frame >= known);
                QCOMPARE(last.gradient.at(1, frame), 0.0F);
            }
        }
        std::ranges::fill(batch.targets.rows(architecture.chunkFrames, architecture.chunkFrames), Target::Absent);
        VERIFY_NEAR(inspector->stepSizes(batch)[0][0].gradient.at(0, 2) / sizes[0][0].gradient.at(0, 2), 1, 1e-4);

        const int last = static_cast<int>(layers.size()) - 1;
        const auto scorer = earmarkEngine()->makeScorer(architecture, toyClasses, weights, plainFloat, {last});
        const auto shown = scorer->score(batch.features, false, false, 4);
        const auto plain = earmarkEngine()
                               ->makeScorer(architecture, toyClasses, weights, plainFloat)
                               ->score(batch.features, false, false, 4);
        QCOMPARE(scorer->outputColumns(), layers.back().directions * layers.back().units);
        QCOMPARE(shown.width, toyClasses + scorer->outputColumns());
        QCOMPARE(largestGap(viewOf(shown, 1).slice(2, 0, toyClasses), viewOf(plain, 1)), 0.0);
    }

    void theShownOutputsAreThoseThatMakeTheScores()
    {
        Architecture architecture = *findArchitecture("cbrnn");
        architecture.chunkFrames = 8;
        const Batch batch = toyBatch(architecture, 2, Known::Frames);
        const Weights weights = earmarkEngine()->makeLearner({architecture, 1, plainFloat}, batch)->weights();
        const auto weight = [&](const std::string& name) {
            return at::tensor(weights.at(name).values).view(weights.at(name).shape);
        };
        const auto shown = earmarkEngine()
                               ->makeScorer(architecture, toyClasses, weights, plainFloat, {0, 2})
                               ->score(batch.features, false, false, 4);
        const auto outputs = viewOf(shown, 1).slice(2, -200);
        const auto normalised = at::layer_norm(outputs, {200}, weight("rnn2.norm.weight"), weight("rnn2.norm.bias"));
        VERIFY_NEAR(largestGap(at::linear(normalised, weight("dense.weight"), weight("dense.bias")).sigmoid(),
                               viewOf(shown, 1).slice(2, 0, toyClasses)),
                    0, 1e-5);
    }
};

QTEST_GUILESS_MAIN(InspectorTest)
#include "inspector_test.moc"
