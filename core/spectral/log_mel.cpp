#include "spectral/log_mel.h"

#include "base/error.h"
#include "spectral/decibels.h"
#include "spectral/mel_bands.h"
#include "spectral/paper_spectra.h"
#include "spectral/power_spectrum.h"

#include <QObject>

namespace earmark {
namespace {

constexpr float floorDecibels = -100;
constexpr int mostBands = 4096;

MelSettings validated(const MelSettings& settings)
{
    const bool isValid = settings.frameRate > 0 && settings.frameRate <= settings.sampleRate &&
                         settings.windowLength >= 2 && settings.windowLength <= PowerSpectrum::longestWindow &&
                         settings.bands > 0 && settings.bands <= mostBands;
    if (!isValid)
        throw Error(QObject::tr("Cannot compute %1 mel bands at %2 frames a second from windows of %3 samples at %4 Hz")
                        .arg(settings.bands)
                        .arg(settings.frameRate)
                        .arg(settings.windowLength)
                        .arg(settings.sampleRate));
    return settings;
}

std::int64_t divideRoundingDown(std::int64_t dividend, std::int64_t divisor)
{
    return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

} // namespace

struct LogMel::State {
    explicit State(const MelSettings& valid)
        : settings(valid), bands(valid.sampleRate, valid.windowLength, valid.bands, valid.fittedHertz)
    {
    }

    std::int64_t windowStart(std::int64_t frame) const
    {
        const std::int64_t centre =
            divideRoundingDown((2 * frame + 1) * settings.sampleRate + settings.frameRate, 2LL * settings.frameRate);
        return centre - settings.windowLength / 2;
    }

    MelSettings settings;
    MelBands bands;
};

float LogMel::featureOf(float power)
{
    return toDecibels(power, floorDecibels) / (-floorDecibels / 2) + 1;
}

LogMel::LogMel(const MelSettings& settings) : m_state(std::make_unique<State>(validated(settings))) {}

LogMel::~LogMel() = default;

std::int64_t LogMel::frameCount(std::int64_t samples) const
{
    return -divideRoundingDown(-samples * m_state->settings.frameRate, m_state->settings.sampleRate);
}

SampleSpan LogMel::samplesFor(FrameSpan frames) const
{
    const std::int64_t start = m_state->windowStart(frames.start);
    return {start, frames.isEmpty() ? start : m_state->windowStart(frames.end - 1) + m_state->settings.windowLength};
}

void LogMel::compute(FrameSpan frames, std::span<const float> samples, std::span<float> features) const
{
    const MelSettings& settings = m_state->settings;
    const SampleSpan needed = samplesFor(frames);
    if (std::ssize(samples) != needed.length() || std::ssize(features) < frames.length() * settings.bands)
        throw std::invalid_argument("LogMel::compute was given buffers that do not fit its frames");

    std::optional<PowerSpectrum> single;
    if (settings.windowLength != PaperSpectra::windowLength)
        single.emplace(settings.windowLength);
    PaperSpectra several;
    const std::int64_t group = single ? 1 : PaperSpectra::lanes;
    const std::size_t bins = m_state->bands.paddedBins();
    std::vector<float> power(group * bins);
    std::vector<const float*> windows;
    for (std::int64_t first = frames.start; first < frames.end; first += group) {
        windows.clear();
        for (auto frame = first; frame < std::min(first + group, frames.end); ++frame)
            windows.push_back(&samples[m_state->windowStart(frame) - needed.start]);
        if (single)
            single->compute({windows.front(), static_cast<std::size_t>(settings.windowLength)}, power);
        else
            several.compute(windows, power, bins);
        for (std::int64_t index = 0; index < std::ssize(windows); ++index) {
            const auto row = features.subspan((first + index - frames.start) * settings.bands, settings.bands);
            m_state->bands.apply(std::span(power).subspan(index * bins, bins), row);
            std::ranges::transform(row, row.begin(), featureOf);
        }
    }
}

} // namespace earmark
