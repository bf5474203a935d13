#include "spectral/spectrogram.h"

#include "base/span.h"
#include "spectral/decibels.h"
#include "spectral/power_spectrum.h"

#include <stdexcept>

namespace earmark {
namespace {

/// Serves windows that only move forward, and reads each sample once.
class WindowReader {
public:
    WindowReader(const SampleReader& read, int windowLength, std::int64_t end)
        : m_read(read), m_windowLength(windowLength), m_end(end)
    {
    }

    std::span<const float> windowAt(std::int64_t start)
    {
        if (m_samples.empty() || start + m_windowLength > m_held.end)
            moveTo(start);
        return std::span(m_samples).subspan(start - m_held.start, m_windowLength);
    }

private:
    void moveTo(std::int64_t start)
    {
        constexpr std::int64_t samplesPerRead = 1 << 16;
        const std::int64_t kept = std::clamp<std::int64_t>(m_held.end - start, 0, m_held.length());
        std::shift_left(m_samples.begin(), m_samples.end(), m_held.length() - kept);
        m_held = {start, std::min(start + m_windowLength + samplesPerRead, m_end)};
        m_samples.resize(m_held.length());
        m_read(start + kept, std::span(m_samples).subspan(kept));
    }

    const SampleReader& m_read;
    std::int64_t m_windowLength;
    std::int64_t m_end;
    SampleSpan m_held;
    std::vector<float> m_samples;
};

std::uint8_t toLevel(float power)
{
    constexpr auto floor = static_cast<float>(spectrogramFloorDecibels);
    constexpr auto scale = static_cast<float>(levelsPerDecibel);
    constexpr float halfALevel = 0.5F / scale;
    return static_cast<std::uint8_t>((toDecibels(power, floor) - floor + halfALevel) * scale);
}

} // namespace

std::vector<std::uint8_t> computeSpectrogram(const SpectrogramRequest& request, const SampleReader& read)
{
    if (request.samplesPerColumn < 1 || request.columns < 0 || request.windowLength % 2 != 0)
        throw std::invalid_argument("A spectrogram needs columns of at least one sample, and an even window");
    PowerSpectrum spectrum(request.windowLength);
    const std::size_t bins = spectrum.bins();
    const int halfWindow = request.windowLength / 2;
    const std::int64_t windowsPerColumn = (request.samplesPerColumn + halfWindow - 1) / halfWindow;
    const auto windowStart = [&](int column, std::int64_t window) {
        const std::int64_t centre = (2 * window + 1) * request.samplesPerColumn / (2 * windowsPerColumn);
        return request.firstSample + column * request.samplesPerColumn + centre - halfWindow;
    };

    WindowReader reader(read, request.windowLength,
                        windowStart(request.columns - 1, windowsPerColumn - 1) + request.windowLength);
    std::vector<float> power(bins);
    std::vector<float> loudest(bins);
    std::vector<std::uint8_t> levels(request.columns * bins);
    for (int column = 0; column < request.columns; ++column) {
        spectrum.compute(reader.windowAt(windowStart(column, 0)), loudest);
        for (std::int64_t window = 1; window < windowsPerColumn; ++window) {
            spectrum.compute(reader.windowAt(windowStart(column, window)), power);
            for (std::size_t bin = 0; bin < bins; ++bin)
                loudest[bin] = std::max(loudest[bin], power[bin]);
        }
        std::ranges::transform(loudest, levels.data() + column * bins, toLevel);
    }
    return levels;
}

} // namespace earmark
