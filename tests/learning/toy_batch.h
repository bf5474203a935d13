#pragma once

#include "learning/engine.h"

#include <cmath>
#include <numbers>
#include <random>

namespace earmark::test {

constexpr int toyClasses = 2;

enum class Known { Frames, Tags };

/// Class 0 is in every second item and class 1 in every second pair, each for three quarters of the frames.
inline bool toyHas(int item, int frame, int frames, int soundClass)
{
    return (item >> soundClass) % 2 == 0 && (frame * 4 / frames + item + soundClass) % 4 != 0;
}

/// Quiet noise, over which each class is a tone, or some raised mel bands.
inline Batch toyBatch(const Architecture& architecture, int items, Known known, int chunksPerItem = 1)
{
    const int frames = chunksPerItem * architecture.chunkFrames;
    Batch batch{{items * frames, architecture.frameValues},
                {items * frames, toyClasses, Target::Unknown},
                {items, toyClasses, Target::Unknown},
                std::vector(items, frames)};
    const bool isWaveform = architecture.frontEnd == FrontEndKind::Waveform;
    std::minstd_rand random(1);
    for (float& value : batch.features.values) {
        const float noise = static_cast<float>(random()) / std::minstd_rand::max() - 0.5F;
        value = isWaveform ? 0.002F * noise : 0.2F * noise - 0.3F;
    }
    for (int soundClass = 0; soundClass < toyClasses; ++soundClass) {
        std::vector<float> sound(architecture.frameValues);
        for (int index = 0; index < architecture.frameValues; ++index) {
            const double tone =
                std::sin(2 * std::numbers::pi * (500 + 4000 * soundClass) * index / architecture.sampleRate);
            sound[index] = isWaveform ? 0.01 * tone : 0.5 * (index / 10 == 2 * soundClass);
        }
        for (int row = 0; row < items * frames; ++row) {
            const int item = row / frames;
            const bool isPresent = toyHas(item, row % frames, frames, soundClass);
            for (int index = 0; isPresent && index < architecture.frameValues; ++index)
                batch.features.at(row, index) += sound[index];
            Target& target =
                known == Known::Frames ? batch.targets.at(row, soundClass) : batch.tags.at(item, soundClass);
            target = std::max(target, isPresent ? Target::Present : Target::Absent);
        }
    }
    return batch;
}

/// Returns the losses. A step's seed is its number.
inline std::vector<double> train(Learner& learner, const Batch& batch, int steps, int firstStep = 0)
{
    for (int step = firstStep; step < firstStep + steps; ++step)
        learner.step(batch, 1e-3, step);
    return learner.takeLosses();
}

} // namespace earmark::test
