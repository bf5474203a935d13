// engine_check cpu|cuda|mps full|quick SECONDS [NETWORK]
// Holds the device to the CPU's float32, trains each network briefly, and times it. The findings go to standard error,
// and a row of times for each network to standard output.

#include "learning/torch/held_features.h"
#include "learning/torch/loss.h"
#include "learning/torch/network.h"
#include "learning/torch/optimiser.h"
#include "learning/torch/placement.h"
#include "learning/toy_montages.h"

#include <torch/autograd.h>

#include <chrono>
#include <future>
#include <iostream>
#include <thread>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr ComputeSettings plainCpu{DeviceChoice::Cpu, true};
constexpr int timedItems = 16;
constexpr int scoredChunks = 12;

struct Descent {
    at::Tensor firstGradient;
    double lastLoss;
};

/// Four steps on one long chunk. Each device draws its own dropout, so these have none.
Descent descend(const Architecture& architecture, const Weights& weights, const ComputeSettings& compute)
{
    const Placement placement = choosePlacement(compute);
    const auto network = makeNetwork(architecture, toyClasses);
    network->inherit(weights, Inherit::Everything);
    network->to(placement.device);
    // Dropout belongs to the blocks, and batch statistics to the layers inside them.
    for (const auto& module : network->modules())
        module->train(module->children().empty());

    const Batch batch = toyBatch(architecture, 1, Known::Frames, 4);
    const BatchTensors tensors = viewOf(batch).to(placement.device);
    Optimiser adam(*network, 0);
    adam.setLearningRate(1e-5);
    Descent descent;
    for (int step = 0; step < 4; ++step) {
        const auto loss =
            lossOf(network->classify(network->encode(tensors.features, placement.precision)).logits, tensors);
        if (step == 0)
            descent.firstGradient =
                at::flatten_dense_tensors(torch::autograd::grad({loss}, network->parameters(), {}, true)).cpu();
        adam.minimise(loss);
        descent.lastLoss = loss.item<double>();
    }
    return descent;
}

class Check {
public:
    Check(Architecture architecture, DeviceChoice device) : m_architecture(architecture), m_device(device) {}

    bool hasPassed() const { return m_hasPassed; }

    /// Short chunks keep the CPU's part brief.
    void compareWithCpu()
    {
        Architecture brief = m_architecture;
        brief.chunkFrames = 8;
        const Batch batch = toyBatch(brief, 4, Known::Frames);
        const auto learner = learnerOf(brief, 1, batch);
        const Weights first = learner->weights();
        const auto losses = train(*learner, batch, 30);
        expect("loss after 30 steps, as a share of the first", losses.back() / losses.front(), 0.5);

        const auto scoresOn = [&, weights = learner->weights()](const ComputeSettings& compute) {
            // A GPU replays a graph once it has scored other blocks of the same kind.
            const auto scorer = m_engine.makeScorer(brief, toyClasses, weights, compute);
            for (int turn = 0; turn < (compute.device == DeviceChoice::Cpu ? 0 : 10); ++turn)
                scorer->score({batch.features.frames(), brief.frameValues}, false, false, 6);
            return scorer->score(batch.features, false, false, 6);
        };
        const auto expectedScores = scoresOn(plainCpu);
        const Descent expected = descend(brief, first, plainCpu);
        for (const bool fullPrecision : {true, false}) {
            const std::string precision = fullPrecision ? "float32" : "default precision";
            const auto scores = scoresOn({m_device, fullPrecision});
            expect("largest gap to the CPU's scores, " + precision,
                   (viewOf(scores, 1) - viewOf(expectedScores, 1)).abs().max().item<double>(),
                   fullPrecision ? 1e-4 : 0.1);
            const Descent actual = descend(brief, first, {m_device, fullPrecision});
            expect(
                "relative gap to the CPU's gradient, " + precision,
                ((actual.firstGradient - expected.firstGradient).norm() / expected.firstGradient.norm()).item<double>(),
                fullPrecision ? 0.01 : 0.3);
            expect("relative gap to the CPU's loss after 3 steps, " + precision,
                   std::abs(actual.lastLoss / expected.lastLoss - 1), fullPrecision ? 0.001 : 0.03);
        }

        // On a GPU, the one learner replays its graph while the other takes its first steps without.
        const auto resumed = learnerOf(brief, 2, batch);
        resumed->restore(learner->state());
        const Batch tagged = toyBatch(brief, 4, Known::Tags);
        expect("relative gap of a resumed run's loss",
               std::abs(train(*resumed, tagged, 4).back() / train(*learner, tagged, 4).back() - 1), 0.02);

        const ToyMontages toy(brief, 12);
        const Batch plainly = rendered(toy.batch, brief, toy.reader());
        const auto device = choosePlacement({m_device}).device;
        if (!device.is_mps()) {
            const HeldFeatures held(brief, std::ssize(toy.stored), toy.reader(), device);
            expect("largest gap to the CPU's augmented features",
                   (held.render(tableOfMontages(toy.batch).to(device)).cpu() - viewOf(plainly.features, 12))
                       .abs()
                       .max()
                       .item<double>(),
                   1e-5);
        }
        const auto holder = learnerOf(brief, 3, batch);
        if (holder->holdFeatures(std::ssize(toy.stored), toy.reader())) {
            const double uploaded = train(*learnerOf(brief, 3, batch), plainly, 4).back();
            expect("relative gap of the loss on batches that the device makes",
                   std::abs(train(*holder, toy.batch, 4).back() / uploaded - 1), 0.02);
        }
    }

    void time(double seconds) const
    {
        const Batch batch = toyBatch(m_architecture, timedItems, Known::Frames);
        const auto learner = learnerOf(m_architecture, 1, batch);
        // A GPU also cuts and augments each batch, as in a real run.
        const ToyMontages toy(m_architecture, timedItems);
        const Batch& given = learner->holdFeatures(std::ssize(toy.stored), toy.reader()) ? toy.batch : batch;
        train(*learner, given, 3);
        const double step = millisecondsEach(seconds, [&](int count) { train(*learner, given, count); });

        FrameMatrix<float> features(0, m_architecture.frameValues);
        features.append(batch.features.rows(0, scoredChunks * m_architecture.chunkFrames));
        const auto scorer = m_engine.makeScorer(m_architecture, toyClasses, learner->weights(), {m_device});
        // Detection gives each core a block of its own.
        const unsigned threads = m_device == DeviceChoice::Cpu ? std::thread::hardware_concurrency() : 1;
        const double block =
            millisecondsEach(seconds,
                             [&](int count) {
                                 std::vector<std::future<void>> workers(threads);
                                 for (auto& worker : workers) {
                                     worker = std::async(std::launch::async, [&] {
                                         for (int call = 0; call < count; ++call)
                                             scorer->score(features, false, false, m_architecture.chunkFrames);
                                     });
                                 }
                                 for (auto& worker : workers)
                                     worker.get();
                             }) /
            threads;
        std::cout << m_architecture.name << '\t' << m_architecture.sampleRate << '\t' << m_architecture.width << '\t'
                  << m_architecture.chunkFrames << '\t' << step << '\t' << block << '\n';
    }

private:
    std::unique_ptr<Learner> learnerOf(const Architecture& architecture, std::uint64_t seed, const Batch& batch) const
    {
        return m_engine.makeLearner({.architecture = architecture,
                                     .seed = seed,
                                     .compute = {m_device},
                                     .usesMuon = architecture.frontEnd == FrontEndKind::FittedMel},
                                    batch);
    }

    /// Doubles the count until a round lasts that long. The first round only warms up.
    static double millisecondsEach(double seconds, const std::function<void(int)>& repeat)
    {
        repeat(1);
        for (int count = 1;; count *= 2) {
            const auto start = std::chrono::steady_clock::now();
            repeat(count);
            const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
            if (taken.count() >= seconds)
                return 1000 * taken.count() / count;
        }
    }

    void expect(const std::string& what, double value, double limit)
    {
        const bool holds = value <= limit;
        std::cerr << (holds ? "ok     " : "FAILED ") << m_architecture.name << " at " << m_architecture.sampleRate
                  << " Hz: " << what << ": " << value << " (limit " << limit << ")\n";
        m_hasPassed = m_hasPassed && holds;
    }

    const Engine& m_engine = *earmarkEngine();
    Architecture m_architecture;
    DeviceChoice m_device;
    bool m_hasPassed = true;
};

} // namespace

int main(int count, char** values)
try {
    const std::vector<std::string_view> arguments(values, values + count);
    const DeviceChoice device = arguments.at(1) == "cpu"   ? DeviceChoice::Cpu
                                : arguments.at(1) == "mps" ? DeviceChoice::Mps
                                                           : DeviceChoice::Cuda;
    const bool isQuick = arguments.at(2) == "quick";
    std::cerr << earmarkEngine()->describeDevice({device}) << '\n';

    bool hasPassed = true;
    for (Architecture architecture : architectures) {
        if (arguments.size() > 4 &&
            (architecture.name != arguments[4] || architecture != findArchitecture(arguments[4])))
            continue;
        if (isQuick) {
            architecture =
                findArchitecture(architecture.name, architecture.sampleRate, narrowestWidth).value_or(architecture);
            architecture.chunkFrames = 4;
        }
        Check check(architecture, device);
        check.compareWithCpu();
        check.time(std::stod(std::string(arguments.at(3))));
        hasPassed = hasPassed && check.hasPassed();
    }
    return hasPassed ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
