#include "synthesis/demo_scene.h"

#include "synthesis/random.h"

#include <array>
#include <cmath>
#include <functional>
#include <numbers>
#include <span>

namespace earmark {
namespace {

constexpr double turn = 2 * std::numbers::pi;
constexpr double fadeSeconds = 0.01;

/// From the time since the sound began to a sample.
using Voice = std::function<double(double)>;

double buzz(double phase)
{
    return 0.7 * std::sin(phase) + 0.2 * std::sin(2 * phase) + 0.15 * std::sin(3 * phase);
}

Voice alarm(Random& random)
{
    return [pitch = random.between(900, 1100)](double time) { return buzz(turn * pitch * time); };
}

Voice whistle(Random& random)
{
    return [pitch = random.between(950, 1050)](double time) {
        return buzz(turn * pitch * time + 18 * std::sin(turn * 5 * time)) + 0.3 * std::sin(turn * 0.6 * pitch * time);
    };
}

Voice bird(Random& random)
{
    return [lowest = random.between(3500, 4500), note = random.between(0.08, 0.12)](double time) {
        const double inNote = std::fmod(time, note);
        return std::sin(turn / 2 * inNote / note) * std::sin(turn * (lowest + 1000 * inNote / note) * inNote);
    };
}

Voice knocking(Random& random)
{
    return [&random, pitch = random.between(160, 240), gap = random.between(0.12, 0.16)](double time) {
        const double sinceKnock = std::fmod(time, gap);
        return 2 * std::exp(-30 * sinceKnock) * std::sin(turn * pitch * sinceKnock) +
               std::exp(-300 * sinceKnock) * random.between(-1, 1);
    };
}

Voice spray(Random& random)
{
    return [&random, smoothed = 0.0, centre = random.between(7500, 9000)](double time) mutable {
        smoothed = std::lerp(smoothed, random.between(-1, 1), 0.2);
        return 2.5 * smoothed * std::sin(turn * centre * time);
    };
}

struct Source {
    const char* className; ///< Null for the lookalike, which comes last
    Voice (*makeVoice)(Random&);
    SecondSpan lengths;
};

constexpr std::array sources = {Source{"alarm", alarm, {0.7, 1.4}}, Source{"bird", bird, {0.6, 1.2}},
                                Source{"knocking", knocking, {0.5, 0.9}}, Source{"spray", spray, {0.9, 2.0}},
                                Source{nullptr, whistle, {0.9, 1.3}}};

void mixIn(const Voice& voice, SecondSpan time, double level, std::vector<float>& samples)
{
    const auto first = static_cast<std::size_t>(time.start * demoSampleRate);
    for (std::size_t index = 0; index < static_cast<std::size_t>(time.length() * demoSampleRate); ++index) {
        const double elapsed = static_cast<double>(index) / demoSampleRate;
        const double fade = std::min({1.0, elapsed / fadeSeconds, (time.length() - elapsed) / fadeSeconds});
        samples[first + index] += static_cast<float>(level * fade * voice(elapsed));
    }
}

} // namespace

DemoScene synthesiseDemoScene(unsigned seed, double seconds, bool hasLookalikes)
{
    Random random(seed);
    DemoScene scene{.samples = std::vector<float>(static_cast<std::size_t>(seconds * demoSampleRate))};
    double rumble = 0;
    for (float& sample : scene.samples) {
        rumble = std::lerp(rumble, random.between(-1, 1), 0.03);
        sample = static_cast<float>(0.04 * rumble + random.between(-0.004, 0.004));
    }

    SecondSpans alarms;
    for (const Source& source : std::span(sources).first(sources.size() - (hasLookalikes ? 0 : 1))) {
        for (double start = random.between(0.3, 3); start + source.lengths.end < seconds;) {
            const SecondSpan time{start, start + random.between(source.lengths.start, source.lengths.end)};
            // A lookalike on top of an alarm could not be rejected by itself.
            if (source.className == nullptr && !alarms.within({time.start - 0.5, time.end + 0.5}).isEmpty()) {
                start += 0.25;
                continue;
            }
            if (source.className == nullptr)
                scene.lookalikes.push_back(time);
            else
                scene.labels.push_back({time, source.className, {}});
            if (source.makeVoice == alarm)
                alarms = alarms.united(SecondSpans({time}));
            const double level = random.between(0.04, 0.15);
            mixIn(source.makeVoice(random), time, level, scene.samples);
            start += random.between(3.5, 8);
        }
    }
    return scene;
}

} // namespace earmark
