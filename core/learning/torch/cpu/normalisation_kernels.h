#pragma once

#include "learning/torch/cpu/elements.h"
#include "learning/torch/dropout.h"

namespace earmark {

/// What batch norm takes, and its slope against the value that it was made from.
struct NormInput {
    float value;
    float slope;
};

// The steps around batch norm.

template <bool Drops>
struct SigmoidBefore {
    const float* bias;
    DropoutMask mask;

    NormInput before(float value, std::int64_t rowStart, int channel) const
    {
        const float open = sigmoid(value + bias[channel]);
        const float kept = Drops ? open * mask[static_cast<std::uint32_t>(rowStart) + channel] : open;
        return {kept, kept * (1 - open)};
    }
    static bool passes(float /*normalised*/) { return true; }
};

struct ReluAfter {
    ReluAfter(const float* /*bias*/, DropoutMask /*mask*/) {}

    static NormInput before(float value, std::int64_t /*rowStart*/, int /*channel*/) { return {value, 1}; }
    static bool passes(float normalised) { return !(normalised <= 0); } // What is not a number must reach the loss
};

/// The terms are [4, channels]. Sharpness is one over the deviation.
enum NormTerm { NormScale, NormShift, NormMean, NormSharpness };

/// Adds to the sums of the values and of their squares.
template <typename Steps, typename Element>
EARMARK_VECTORISED void addMoments(const ChannelRows rows, const Steps steps, const Element* input, float* sums)
{
    rows.forEachValue([=](std::int64_t start, int channel) {
        const float value = steps.before(load(input[start + channel]), start, channel).value;
        sums[channel] += value;
        sums[rows.channels + channel] += value * value;
    });
}

inline float scaled(float value, const float* terms, std::int64_t channels)
{
    return value * terms[NormScale * channels] + terms[NormShift * channels];
}

inline float standardised(float value, const float* terms, std::int64_t channels)
{
    return (value - terms[NormMean * channels]) * terms[NormSharpness * channels];
}

template <typename Steps, typename Element>
EARMARK_VECTORISED void normalise(const ChannelRows rows, const Steps steps, const float* terms, const Element* input,
                                  Element* output)
{
    rows.forEachValue([=](std::int64_t start, int channel) {
        const float value =
            scaled(steps.before(load(input[start + channel]), start, channel).value, terms + channel, rows.channels);
        store(Steps::passes(value) ? value : 0, output[start + channel]);
    });
}

/// Adds to the slopes of the norm's bias and of its weight.
template <typename Steps, typename Element>
EARMARK_VECTORISED void addSlopeMoments(const ChannelRows rows, const Steps steps, const float* terms,
                                        const Element* input, const Element* gradient, float* sums)
{
    rows.forEachValue([=](std::int64_t start, int channel) {
        const float value = steps.before(load(input[start + channel]), start, channel).value;
        const float given = load(gradient[start + channel]);
        const float slope = Steps::passes(scaled(value, terms + channel, rows.channels)) ? given : 0;
        sums[channel] += slope;
        sums[rows.channels + channel] += slope * standardised(value, terms + channel, rows.channels);
    });
}

/// Takes the means of those two, and adds up the slopes that it writes.
template <typename Steps, typename Element>
EARMARK_VECTORISED void passSlopesBack(const ChannelRows rows, const Steps steps, const float* terms,
                                       const float* means, const Element* input, const Element* gradient,
                                       Element* slopes, float* sums)
{
    rows.forEachValue([=](std::int64_t start, int channel) {
        const NormInput taken = steps.before(load(input[start + channel]), start, channel);
        const float given = load(gradient[start + channel]);
        const float direct = Steps::passes(scaled(taken.value, terms + channel, rows.channels)) ? given : 0;
        const float throughStatistics =
            means[channel] + means[rows.channels + channel] * standardised(taken.value, terms + channel, rows.channels);
        const float slope = (direct - throughStatistics) * terms[channel] * taken.slope;
        sums[channel] += slope;
        store(slope, slopes[start + channel]);
    });
}

} // namespace earmark
