#include "spectral/power_spectrum.h"

#include "base/error.h"
#include "spectral/fftw.h"
#include "vectors/vectorised.h"

#include <QObject>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <vector>

namespace earmark {
namespace {

struct Transform {
    explicit Transform(int length)
        // Planning by measurement would choose another algorithm, and so other rounding, from run to run.
        : plan(fftwf_plan_dft_r2c_1d(length, fftwArray<float>(length).get(), fftwArray<fftwf_complex>(length).get(),
                                     FFTW_ESTIMATE))
    {
        if (!plan)
            throw std::runtime_error("FFTW cannot plan a real transform");
        for (int sample = 0; sample < length; ++sample)
            window.push_back(hannWeight(sample, length));
    }

    fftwf_plan plan;
    std::vector<float> window;
};

const Transform& sharedTransform(int length)
{
    // Never destroyed, as a worker may still be computing while the process exits.
    static auto& transforms = *new std::map<int, Transform>;
    const std::scoped_lock lock(fftwPlannerMutex());
    return transforms.try_emplace(length, length).first->second;
}

EARMARK_VECTORISED void applyWindow(std::span<const float> window, const float* samples, float* __restrict windowed)
{
    for (std::size_t index = 0; index < window.size(); ++index)
        windowed[index] = window[index] * samples[index];
}

EARMARK_VECTORISED void writePowers(const fftwf_complex* values, int count, float* __restrict powers)
{
    for (int bin = 0; bin < count; ++bin)
        powers[bin] = values[bin][0] * values[bin][0] + values[bin][1] * values[bin][1];
}

} // namespace

float hannWeight(int sample, int windowLength)
{
    return static_cast<float>((1 - std::cos(2 * std::numbers::pi * sample / windowLength)) * 2 / windowLength);
}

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
    return static_cast<int>(m_state->transform.window.size() / 2 + 1);
}

void PowerSpectrum::compute(std::span<const float> frame, std::span<float> power)
{
    const Transform& transform = m_state->transform;
    float* input = m_state->input.get();
    fftwf_complex* output = m_state->output.get();
    applyWindow(transform.window, frame.data(), input);
    fftwf_execute_dft_r2c(transform.plan, input, output);
    writePowers(output, bins(), power.data());
}

} // namespace earmark
