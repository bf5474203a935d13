#include "spectral/power_spectrum.h"

#include "base/error.h"
#include "spectral/fftw.h"

#include <QObject>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <vector>

namespace earmark {
namespace {

/// FFTW has no SIMD for real transforms of odd length. Split into coprime factors (Good and Thomas), such a transform
/// becomes one of several dimensions, of which all but the last are complex and fast. Two frames in one complex
/// transform would be a little faster still, but then the rounding of each would depend on its neighbour.
std::vector<int> dimensionsFor(int length)
{
    if (length % 2 == 0)
        return {length};
    std::vector<int> factors;
    for (int prime = 3; length > 1; prime += 2) {
        int factor = 1;
        for (; length % prime == 0; length /= prime)
            factor *= prime;
        if (factor > 1)
            factors.push_back(factor);
    }
    std::ranges::sort(factors, std::greater());
    return factors;
}

/// For each input of the transform, the sample that it takes.
std::vector<int> sampleOrder(int length, const std::vector<int>& dimensions)
{
    std::vector<int> order = {0};
    for (const int size : dimensions) {
        std::vector<int> finer;
        for (const int sample : order) {
            for (int index = 0; index < size; ++index)
                finer.push_back((sample + index * (length / size)) % length);
        }
        order = std::move(finer);
    }
    return order;
}

/// For each bin, the output of the transform that holds it or its mirror image, which has the same power.
std::vector<int> binOrder(int length, const std::vector<int>& dimensions)
{
    const int last = dimensions.back();
    std::vector<int> order;
    for (int bin = 0; bin <= length / 2; ++bin) {
        const int stored = bin % last <= last / 2 ? bin : length - bin;
        int row = 0;
        for (const int size : std::span(dimensions).first(dimensions.size() - 1))
            row = row * size + stored % size;
        order.push_back(row * (last / 2 + 1) + stored % last);
    }
    return order;
}

struct Transform {
    explicit Transform(int length)
        : dimensions(dimensionsFor(length)),
          samples(sampleOrder(length, dimensions)),
          bins(binOrder(length, dimensions))
    {
        for (const int sample : samples)
            window.push_back(static_cast<float>((1 - std::cos(2 * std::numbers::pi * sample / length)) * 2 / length));
        // Planning by measurement would choose another algorithm, and so other rounding, from run to run.
        plan =
            fftwf_plan_dft_r2c(static_cast<int>(dimensions.size()), dimensions.data(), fftwArray<float>(length).get(),
                               fftwArray<fftwf_complex>(length).get(), FFTW_ESTIMATE);
        if (!plan)
            throw std::runtime_error("FFTW cannot plan a real transform");
    }

    std::vector<int> dimensions;
    std::vector<int> samples;
    std::vector<int> bins;
    std::vector<float> window; ///< In the order of samples, and scaled to full scale
    fftwf_plan plan = nullptr;
};

const Transform& sharedTransform(int length)
{
    // Never destroyed, as a worker may still be computing while the process exits.
    static auto& transforms = *new std::map<int, Transform>;
    const std::scoped_lock lock(fftwPlannerMutex());
    return transforms.try_emplace(length, length).first->second;
}

float powerOf(const fftwf_complex& value)
{
    return value[0] * value[0] + value[1] * value[1];
}

} // namespace

struct PowerSpectrum::State {
    const Transform& transform;
    FftwArray<float> input;
    FftwArray<fftwf_complex> output;
};

PowerSpectrum::PowerSpectrum(int windowLength)
{
    if (windowLength < 2 || windowLength > longestWindow)
        throw Error(QObject::tr("A window must have 2 to %1 samples, not %2").arg(longestWindow).arg(windowLength));
    m_state = std::make_unique<State>(
        State{sharedTransform(windowLength), fftwArray<float>(windowLength), fftwArray<fftwf_complex>(windowLength)});
}

PowerSpectrum::~PowerSpectrum() = default;

int PowerSpectrum::bins() const
{
    return static_cast<int>(m_state->transform.bins.size());
}

void PowerSpectrum::compute(std::span<const float> frame, std::span<float> power)
{
    const Transform& transform = m_state->transform;
    float* input = m_state->input.get();
    fftwf_complex* output = m_state->output.get();
    const auto run = [&](auto sampleAt, auto outputAt) {
        for (std::size_t index = 0; index < transform.window.size(); ++index)
            input[index] = frame[sampleAt(index)] * transform.window[index];
        fftwf_execute_dft_r2c(transform.plan, input, output);
        for (std::size_t bin = 0; bin < transform.bins.size(); ++bin)
            power[bin] = powerOf(output[outputAt(bin)]);
    };
    // In one dimension both orders are the natural one, and without the look-ups the loops vectorise.
    if (transform.dimensions.size() == 1)
        run(std::identity(), std::identity());
    else
        run([&](std::size_t index) { return transform.samples[index]; },
            [&](std::size_t bin) { return transform.bins[bin]; });
}

} // namespace earmark
