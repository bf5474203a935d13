#include "synthesis/scene_synthesizer.h"

#include "synthesis/backgrounds.h"
#include "synthesis/levels.h"

#include <numeric>

namespace earmark {
namespace {

constexpr double slotSeconds = 5;
constexpr std::int64_t mostClassesInSlot = 3;
constexpr SecondSpan excerptSeconds{0.5, slotSeconds};
constexpr double shortestCutSeconds = 0.05;
constexpr double fadeSeconds = 0.002;
constexpr Span<double> noiseDecibels{-60, -35};

// Of the bank's mean RMS. An event that is barely positive would be labelled, yet not be heard.
constexpr double leastRmsShare = 0.1;

std::span<const float> samplesIn(const Sound& sound, SampleSpan span)
{
    return std::span(sound.samples).subspan(span.start, span.length());
}

double rmsIn(const Sound& sound, const std::vector<SampleSpan>& parts)
{
    double energy = 0;
    double length = 0;
    for (const SampleSpan& part : parts) {
        energy += energyOf(samplesIn(sound, part));
        length += static_cast<double>(part.length());
    }
    return std::sqrt(energy / length);
}

/// The audible parts of an excerpt of random length. There is at least one.
std::vector<SampleSpan> randomParts(const Sound& sound, std::int64_t sceneLength, int sampleRate, Random& random)
{
    const auto samples = [&](double seconds) -> std::int64_t { return std::llround(seconds * sampleRate); };
    // A length drawn beyond the sound's own takes all of it, so short sounds mostly keep their onset and decay.
    const std::int64_t longest = std::min(samples(excerptSeconds.end), sceneLength);
    const std::int64_t drawn = random.whole(std::min(samples(excerptSeconds.start), longest), longest);
    const std::int64_t length = std::min(drawn, std::ssize(sound.samples));

    // The excerpt holds all of this part, or lies inside it. A stray click must seldom stand for its class.
    const SampleSpan anchor = random.weighted(sound.audible, &SampleSpan::length);
    const auto [earliest, latest] = std::minmax({anchor.start, anchor.end - length});
    const std::int64_t start =
        random.whole(std::max<std::int64_t>(earliest, 0), std::min(latest, std::ssize(sound.samples) - length));

    std::vector<SampleSpan> parts = sound.audible.within({start, start + length}).spans();
    std::erase_if(parts, [&](SampleSpan part) {
        return part.length() < samples(shortestCutSeconds) && !std::ranges::binary_search(sound.audible.spans(), part);
    });
    return parts;
}

void addFaded(std::span<const float> source, float gain, std::size_t fadeLength, std::span<float> target)
{
    fadeLength = std::min(fadeLength, source.size() / 2);
    for (std::size_t index = 0; index < fadeLength; ++index) {
        const float faded = gain * static_cast<float>(index + 1) / static_cast<float>(fadeLength + 1);
        const std::size_t mirrored = source.size() - 1 - index;
        target[index] += faded * source[index];
        target[mirrored] += faded * source[mirrored];
    }
    for (std::size_t index = fadeLength; index < source.size() - fadeLength; ++index)
        target[index] += gain * source[index];
}

/// Mixes in an excerpt that starts in the slot, or as late as it fits. Returns where it is audible.
std::vector<SampleSpan> addEvent(const Sound& sound, double rms, SampleSpan slot, int sampleRate, Random& random,
                                 std::span<float> scene)
{
    std::vector<SampleSpan> parts = randomParts(sound, std::ssize(scene), sampleRate, random);
    const auto gain = static_cast<float>(rms / rmsIn(sound, parts));
    const std::int64_t latest = std::min(slot.end, std::ssize(scene) - (parts.back().end - parts.front().start));
    const std::int64_t shift = random.whole(std::min(slot.start, latest), latest) - parts.front().start;
    for (SampleSpan& part : parts) {
        addFaded(samplesIn(sound, part), gain, std::llround(fadeSeconds * sampleRate),
                 scene.subspan(part.start + shift));
        part = {part.start + shift, part.end + shift};
    }
    return parts;
}

std::vector<std::int64_t> randomClasses(std::int64_t classCount, Random& random)
{
    std::vector<std::int64_t> chosen;
    for (const auto count = random.whole(1, std::min(mostClassesInSlot, classCount)); std::ssize(chosen) < count;) {
        if (const auto next = random.whole(0, classCount - 1); std::ranges::count(chosen, next) == 0)
            chosen.push_back(next);
    }
    return chosen;
}

} // namespace

SceneSynthesizer::SceneSynthesizer(SoundBank bank, SceneSettings settings)
    : m_bank(std::move(bank)),
      m_length(std::llround(settings.seconds * m_bank.sampleRate)),
      m_snr(settings.snr.value_or(defaultSnr))
{
    if (settings.snr && m_bank.backgrounds.empty())
        m_noises = colouredNoises(m_bank.sampleRate);
    for (auto* loops : {&m_bank.backgrounds, &m_noises}) {
        for (std::vector<float>& loop : *loops)
            makeLoopable(loop, m_bank.sampleRate);
    }

    std::vector<float> levels;
    for (const std::vector<Sound>& sounds : m_bank.sounds) {
        for (const Sound& sound : sounds)
            levels.push_back(static_cast<float>(rmsIn(sound, sound.audible.spans())));
    }
    m_meanRms = std::accumulate(levels.begin(), levels.end(), 0.0) / static_cast<double>(levels.size());
    for (float& level : levels)
        level -= static_cast<float>(m_meanRms);
    m_rmsDeviation = rmsOf(levels);
}

Scene SceneSynthesizer::scene(std::uint64_t seed, std::int64_t index) const
{
    Random random(seed, index);
    Scene scene{background(random)};
    const double backgroundRms = rmsOf(scene.samples);

    std::vector<std::vector<SampleSpan>> present(m_bank.sounds.size());
    const auto slotCount = std::max(1LL, std::llround(static_cast<double>(m_length) / m_bank.sampleRate / slotSeconds));
    for (std::int64_t number = 0; number < slotCount; ++number) {
        const SampleSpan slot{m_length * number / slotCount, m_length * (number + 1) / slotCount};
        for (const std::int64_t classIndex : randomClasses(std::ssize(m_bank.sounds), random)) {
            const Sound& sound = random.oneOf(m_bank.sounds[classIndex]);
            const double rms = eventRms(backgroundRms, random);
            std::ranges::copy(addEvent(sound, rms, slot, m_bank.sampleRate, random, scene.samples),
                              std::back_inserter(present[classIndex]));
        }
    }
    keepWithinFullScale(scene.samples);
    for (std::vector<SampleSpan>& spans : present)
        scene.present.emplace_back(std::move(spans));
    return scene;
}

std::vector<float> SceneSynthesizer::background(Random& random) const
{
    if (!m_bank.backgrounds.empty())
        return randomExcerpt(m_bank.backgrounds, m_length, random);
    if (m_noises.empty())
        return std::vector<float>(m_length);
    std::vector<float> noise = randomExcerpt(m_noises, m_length, random);
    const auto rms = static_cast<float>(amplitudeOf(random.between(noiseDecibels.start, noiseDecibels.end)));
    for (float& sample : noise)
        sample *= rms;
    return noise;
}

double SceneSynthesizer::eventRms(double backgroundRms, Random& random) const
{
    if (backgroundRms >= silentRms)
        return backgroundRms * amplitudeOf(random.between(m_snr.start, m_snr.end));
    for (;;) {
        if (const double rms = random.normal(m_meanRms, m_rmsDeviation); rms > leastRmsShare * m_meanRms)
            return rms;
    }
}

} // namespace earmark
