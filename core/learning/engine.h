#pragma once

#include "learning/architectures.h"
#include "learning/inspector.h"

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>

namespace earmark {

enum class DeviceChoice { Auto, Cpu, Cuda, Mps };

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

    /// How many columns of recurrent layers' outputs follow the classes' columns in what score() returns.
    virtual int outputColumns() const { return 0; }

    /// Scores chunks that start every `hop` frames. The features cover exactly those chunks, and the margin on both
    /// sides; a side without it is the edge of the recording. Returns the chunks' scores, from 0 to 1, one chunk after
    /// another. Thread-safe, and each call keeps to its own thread.
    virtual FrameMatrix<float> score(const FrameMatrix<float>& features, bool hasMarginBefore, bool hasMarginAfter,
                                     int hop) const = 0;
};

/// Among a scorer's shown layers: each frame's encoding, which is what the recurrent layers take.
constexpr int encodingLayer = -1;

/// The encoder of a Whisper model, with fixed weights.
class PretrainedEncoder {
public:
    virtual ~PretrainedEncoder() = default;

    virtual int bands() const = 0;
    virtual int width() const = 0;

    /// From at most 30 s of Whisper's own log-mel frames, a row for every second frame. Thread-safe.
    virtual FrameMatrix<float> embed(const FrameMatrix<float>& logMel) const = 0;
};

/// A network while it learns. An object serves one thread.
class Learner {
public:
    virtual ~Learner() = default;

    /// Keeps a run's stored features on a GPU that has room for them. If so, step() takes batches of montages.
    virtual bool holdFeatures(std::int64_t values, const FeatureReader& read) = 0;

    /// One step of the optimiser. The loss is the mean over the known targets, plus the mean over the known tags, where
    /// a tag's score is the mean of its item's frame scores. The seed decides the dropout. All batches of one learner
    /// have the same shape. A GPU may still be working when this returns.
    virtual void step(const Batch& batch, double learningRate, std::uint64_t seed) = 0;

    /// Of the steps since the last call. Waits for the device.
    virtual std::vector<double> takeLosses() = 0;

    /// Their running average, if the setup asks for one.
    virtual Weights weights() const = 0;

    /// The weights and the optimiser's state. After restore(), the same steps give the same weights.
    virtual Weights state() const = 0;

    /// Throws WeightsMismatch.
    virtual void restore(const Weights& state) = 0;
};

enum class Inherit {
    Encoder, ///< The layers before the recurrent ones. The rest start afresh, so the classes may differ.
    Everything
};

struct LearnerSetup {
    Architecture architecture;
    std::uint64_t seed = 0;
    ComputeSettings compute;
    const Weights* inherited = nullptr; ///< Read only while the learner is made
    Inherit inherit = Inherit::Encoder;
    bool freezesEncoder = false; ///< It then works as in inference, and none of its weights or statistics change
    double weightDecay = 0;      ///< As in AdamW
    int averagedSteps = 0;       ///< The time constant of a running average of the weights; 0 for none
    bool usesMuon = false;       ///< For the matrices of the hidden layers; Adam takes the rest
};

struct WeightsMismatch : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Any call into the engine may throw this, for the computer's memory or the GPU's.
struct OutOfMemory : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// All that needs LibTorch. It lives in a module that only the commands that run a network load.
class Engine {
public:
    virtual ~Engine() = default;

    /// Such as "cpu (bfloat16)". Throws if the device that was asked for is not there.
    virtual std::string describeDevice(const ComputeSettings& compute) const = 0;

    /// The sample is a batch like those of training; it sets the scale of the weights that are not inherited.
    /// Throws WeightsMismatch if the inherited ones do not fit.
    virtual std::unique_ptr<Learner> makeLearner(const LearnerSetup& setup, const Batch& sample) const = 0;

    /// Throws WeightsMismatch if these are not the weights of that network. The outputs of the shown layers, which are
    /// indices into Inspector::layers(), follow the scores in that order: the forward units, then the backward ones.
    virtual std::unique_ptr<Scorer> makeScorer(const Architecture& architecture, int classCount, const Weights& weights,
                                               const ComputeSettings& compute,
                                               const std::vector<int>& shownLayers = {}) const = 0;

    /// Throws WeightsMismatch likewise.
    virtual std::unique_ptr<Inspector> makeInspector(const Architecture& architecture, int classCount,
                                                     const Weights& weights) const = 0;

    /// Takes the tensors under their publisher's names, after "encoder.". Throws WeightsMismatch.
    virtual std::unique_ptr<PretrainedEncoder> makePretrainedEncoder(const Weights& weights,
                                                                     const ComputeSettings& compute) const = 0;
};

} // namespace earmark

extern "C" const earmark::Engine* earmarkEngine();
