#pragma once

#include "workflows/split_reference.h"

namespace earmark {

/// What becomes of a frame in which several classes are labelled.
enum class OverlapRule {
    Skip,  ///< It is left out, whether or not the other classes are chosen
    Rarest ///< It counts for the one of its chosen classes that has the fewest frames
};

constexpr int mostSampledFrames = 200'000;

struct SampleSettings {
    std::vector<Id> classIds;   ///< Empty for all
    bool hasBackground = false; ///< Frames in which every class is known to be absent count as one more class
    OverlapRule overlaps = OverlapRule::Skip;
    int points = 5000;
    std::uint64_t seed = 0;

    bool operator==(const SampleSettings&) const = default;
};

struct SampledClass {
    Id id = 0;
    QString name;
    bool isChosen = false;
    std::optional<double> auc; ///< Only where the best and worst classes were asked for

    bool operator==(const SampledClass&) const = default;
};

struct SampledRecording {
    Id id = 0;
    QString name;
    int group = 0; ///< Shared by recordings that are not independent

    bool operator==(const SampledRecording&) const = default;
};

struct SampledFrame {
    int recording = 0;
    std::int64_t frame = 0;
    int label = 0; ///< A class

    auto operator<=>(const SampledFrame&) const = default;
};

/// Frames name recordings and classes by their places in these lists.
struct FrameSample {
    std::vector<SampledClass> classes;        ///< All of the project's, and last the background, whose id is 0
    std::vector<SampledRecording> recordings; ///< As in the reference
    std::vector<SampledFrame> frames;         ///< By recording and time
    int frameRate = 0;
    OverlapRule overlaps = OverlapRule::Skip;

    int background() const { return static_cast<int>(classes.size()) - 1; }
    std::vector<int> countsByClass() const;
    double secondsOf(const SampledFrame& one) const { return static_cast<double>(one.frame) / frameRate; }

    bool operator==(const FrameSample&) const = default;
};

/// Each chosen class gets an equal share of the points, and what a small class cannot fill goes to the others.
/// A class's frames are cut into equal stretches with one drawn from each, so that no long event is passed over.
FrameSample sampleFrames(const SplitReference& reference, int frameRate, const SampleSettings& settings);

/// As the command line spells them, in the order of the enumeration.
QStringList overlapRuleNames();

/// Some sentences on how many frames there are, which rule chose them, and which classes have none.
QString describeSample(const FrameSample& sample);

} // namespace earmark
