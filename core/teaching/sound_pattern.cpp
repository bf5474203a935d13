#include "teaching/sound_pattern.h"

#include "vectors/vectorised.h"

#include <array>
#include <cmath>
#include <numeric>

namespace earmark {
namespace {

constexpr std::int64_t mostSteps = 16;
constexpr int placesAtOnce = 4;
constexpr std::int64_t placesPerRead = 1024;

/// The rows reach placesAtOnce - 1 places further than are asked for.
EARMARK_VECTORISED void correlate(const FrameMatrix<float>& pattern, const FrameMatrix<float>& rows,
                                  std::span<float> cosines)
{
    const std::ptrdiff_t width = rows.width;
    std::vector<double> energyBefore(rows.frames() + 1);
    for (std::size_t row = 0; row + 1 < energyBefore.size(); ++row) {
        const float* values = &rows.values[row * width];
        energyBefore[row + 1] = energyBefore[row] + std::inner_product(values, values + width, values, 0.0F);
    }
    const std::int64_t steps = pattern.frames();
    for (std::int64_t first = 0; first < std::ssize(cosines); first += placesAtOnce) {
        const float* window = &rows.at(first, 0);
        std::array<float, placesAtOnce> products{};
        for (std::ptrdiff_t index = 0; index < std::ssize(pattern.values); ++index) {
            for (int place = 0; place < placesAtOnce; ++place)
                products[place] += pattern.values[index] * window[place * width + index];
        }
        for (auto place = first; place < std::min(first + placesAtOnce, std::ssize(cosines)); ++place) {
            const auto energy = static_cast<float>(energyBefore[place + steps] - energyBefore[place]);
            cosines[place] = energy > 0 ? std::min(1.0F, products[place - first] / std::sqrt(energy)) : 0;
        }
    }
}

} // namespace

SoundPattern::SoundPattern(IndexFile& example, SecondSpan time, Span<int> columns, int frameRate)
    : m_columns(columns), m_frameRate(frameRate)
{
    const int sharedRate = std::min(frameRate, example.frameRate());
    const std::int64_t frames = std::max(1LL, std::llround(time.length() * sharedRate));
    const std::int64_t sharedStep = (frames + mostSteps - 1) / mostSteps;
    const std::int64_t contextSteps = sharedStep == 1 ? 2 : 1;
    const std::int64_t steps = (frames + sharedStep / 2) / sharedStep + 2 * contextSteps;
    const std::int64_t ownStep = sharedStep * example.frameRate() / sharedRate;
    const std::int64_t first = std::llround(std::midpoint(time.start, time.end) * example.frameRate() -
                                            static_cast<double>(steps * ownStep) / 2);

    const double start = static_cast<double>(first) / example.frameRate();
    const double widening = time.length() * sharedRate < 1 ? 0.5 / sharedRate : 0;
    m_time = {time.start - start - widening, time.end - start + widening};
    m_step = sharedStep * frameRate / sharedRate;
    m_steps = example.read(first, steps, ownStep, columns);
    std::vector<float>& values = m_steps.values;
    m_norm = std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0F));
    for (float& value : values)
        value /= isSilent() ? 1 : m_norm;
}

FrameSpan SoundPattern::placesIn(const IndexFile& file) const
{
    const std::int64_t first = -std::llround(std::ceil(m_time.start * m_frameRate));
    return {first, std::max<std::int64_t>(first, file.frames() - std::llround(m_time.end * m_frameRate)) + m_step};
}

std::vector<float> SoundPattern::similarities(IndexFile& file, std::int64_t firstPlace, std::int64_t count) const
{
    std::vector<float> cosines(count);
    for (std::int64_t done = 0; done < count; done += placesPerRead) {
        const std::int64_t places = std::min(placesPerRead, count - done);
        const FrameMatrix<float> rows =
            file.read(firstPlace + done * m_step, places + m_steps.frames() + placesAtOnce - 2, m_step, m_columns);
        correlate(m_steps, rows, std::span(cosines).subspan(done, places));
    }
    return cosines;
}

SecondSpan SoundPattern::timeAt(std::int64_t place) const
{
    const double start = static_cast<double>(place) / m_frameRate;
    return {std::max(0.0, start + m_time.start), start + m_time.end};
}

} // namespace earmark
