#pragma once

#include <array>
#include <span>
#include <vector>

namespace earmark {

/// PowerSpectrum for the first paper's window, several frames at a time. FFTW has no vector code for a real transform
/// of that odd length; with a frame in each lane of the vectors, this is six times as fast. Frames do not affect each
/// other. Not thread-safe.
class PaperSpectra {
public:
    static constexpr int windowLength = 2205;
    static constexpr int lanes = 16;

    /// One place of each frame's transform.
    struct alignas(64) Point {
        std::array<float, lanes> real;
        std::array<float, lanes> imaginary;
    };

    /// Takes the first samples of 1 to `lanes` frames, and writes each one's bins `stride` after those before.
    void compute(std::span<const float* const> frames, std::span<float> power, std::size_t stride);

private:
    std::vector<Point> m_points;
};

} // namespace earmark
