#include "synthesis/backgrounds.h"

#include "synthesis/levels.h"

#include <algorithm>

namespace earmark {
namespace {

constexpr int noiseColours = 8;
constexpr std::size_t noiseSeconds = 12;
constexpr double crossfadeSeconds = 0.05;

} // namespace

std::vector<std::vector<float>> colouredNoises(int sampleRate)
{
    Random random(0);
    std::vector<std::vector<float>> noises;
    for (int colour = 0; colour < noiseColours; ++colour) {
        // The first is white, and each of the others starts to fall an octave below the one before.
        const double following = std::ldexp(1, -colour);
        auto& noise = noises.emplace_back(noiseSeconds * sampleRate);
        double smoothed = 0;
        for (float& sample : noise)
            sample = static_cast<float>(smoothed += following * (random.between(-1, 1) - smoothed));
        const auto rms = static_cast<float>(rmsOf(noise));
        for (float& sample : noise)
            sample /= rms;
    }
    return noises;
}

void makeLoopable(std::vector<float>& samples, int sampleRate)
{
    const auto overlap = std::min(static_cast<std::size_t>(crossfadeSeconds * sampleRate), samples.size() / 2);
    const std::size_t length = samples.size() - overlap;
    for (std::size_t index = 0; index < overlap; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(overlap);
        samples[index] = std::sqrt(share) * samples[index] + std::sqrt(1 - share) * samples[length + index];
    }
    samples.resize(length);
}

std::vector<float> randomExcerpt(const std::vector<std::vector<float>>& loops, std::int64_t length, Random& random)
{
    const std::span<const float> loop = random.weighted(loops, std::ranges::ssize);
    std::int64_t start = random.whole(0, std::ssize(loop) - (std::ssize(loop) >= length ? length : 1));
    std::vector<float> excerpt;
    excerpt.reserve(length);
    for (; std::ssize(excerpt) < length; start = 0) {
        const auto part = loop.subspan(start);
        excerpt.insert(excerpt.end(), part.begin(),
                       part.begin() + std::min(std::ssize(part), length - std::ssize(excerpt)));
    }
    return excerpt;
}

} // namespace earmark
