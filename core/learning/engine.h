#pragma once

#include "learning/architectures.h"
#include "learning/data.h"

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>

namespace earmark {

enum class DeviceChoice { Auto, Cpu, Cuda };

struct ComputeSettings {
    DeviceChoice device = DeviceChoice::Auto;
    bool fullPrecision = false; ///< Otherwise bfloat16 is used on processors that have instructions for it

    bool operator==(const ComputeSettings&) const = default;
};

/// A network with fixed weights, made ready for speed.
class Scorer {
public:
    virtual ~Scorer() = default;

    /// Frames that the convolutions look at on each side of a frame.
    virtual int margin() const = 0;

    /// Scores chunks that start every `hop` frames. The features cover exactly those chunks, and the margin on both
    /// sides; a side without it is the edge of the recording. Returns the chunks' scores, from 0 to 1, one chunk after
    /// another. Thread-safe, and each call keeps to its own thread.
    virtual FrameMatrix<float> score(const FrameMatrix<float>& features, bool hasMarginBefore, bool hasMarginAfter,
                                     int hop) const = 0;
};

/// A network while it learns.
class Learner {
public:
    virtual ~Learner() = default;

    /// One step of Adam on chunks laid end to end. Returns the mean loss over the targets that are not unknown.
    virtual double step(const Clip& batch, double learningRate) = 0;
    virtual Weights weights() const = 0;
};

struct WeightsMismatch : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// All that needs LibTorch. It lives in a module that only the commands that run a network load.
class Engine {
public:
    virtual ~Engine() = default;

    /// Such as "cpu (bfloat16)". Throws if the device that was asked for is not there.
    virtual std::string describeDevice(const ComputeSettings& compute) const = 0;

    /// The sample is a batch like those of training; it sets the scale of the first weights.
    virtual std::unique_ptr<Learner> makeLearner(const Architecture& architecture, const Clip& sample,
                                                 std::uint64_t seed, const ComputeSettings& compute) const = 0;

    /// Throws WeightsMismatch if these are not the weights of that network.
    virtual std::unique_ptr<Scorer> makeScorer(const Architecture& architecture, int classCount, const Weights& weights,
                                               const ComputeSettings& compute) const = 0;
};

} // namespace earmark

extern "C" const earmark::Engine* earmarkEngine();
