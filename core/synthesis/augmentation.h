#pragma once

#include <span>
#include <vector>

namespace earmark {

struct Augmentation {
    enum class Kind { TimeStretch, PitchShift, FilmCompression, MusicCompression };

    Kind kind = Kind::TimeStretch;
    double amount = 0; ///< The speed factor of a stretch, or the semitones of a shift
};

/// The four stretches, four shifts and two compression curves of Moon et al.
std::vector<Augmentation> paperAugmentations();

/// Thread-safe and deterministic. The result is not clipped at full scale.
std::vector<float> augmented(std::span<const float> samples, int sampleRate, const Augmentation& augmentation);

/// An instant t of the input lies at t * timeScale in the output, and n samples give round(n * timeScale).
double timeScale(const Augmentation& augmentation);

} // namespace earmark
