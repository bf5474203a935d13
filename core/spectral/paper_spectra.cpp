#include "spectral/paper_spectra.h"

#include "spectral/power_spectrum.h"
#include "vectors/vectorised.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace earmark {
namespace {

using Point = PaperSpectra::Point;
constexpr int lanes = PaperSpectra::lanes;
constexpr std::ptrdiff_t length = PaperSpectra::windowLength;

// Decimation in frequency, by 9, 5, 7 and 7. The input is real, so of the first nine parts four mirror others.
constexpr int firstRadix = 9;
constexpr std::ptrdiff_t partLength = length / firstRadix;
constexpr std::ptrdiff_t pointCount = (firstRadix / 2 + 1) * partLength;

/// Compilers do not vectorise loops over std::complex.
struct Complex {
    float real;
    float imaginary;
};

struct Tables {
    Tables()
    {
        for (int index = 0; index < length; ++index) {
            const double angle = -2 * std::numbers::pi * index / length;
            turns[index] = {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))};
            window[index] = hannWeight(index, length);
        }
        for (int place = 0; place < pointCount; ++place) {
            const auto bin = place / partLength + firstRadix * (place / 49 % 5 + 5 * (place / 7 % 7 + 7 * (place % 7)));
            placeOfBin[std::min(bin, length - bin)] = place;
        }
    }

    std::array<Complex, length> turns{};
    std::array<float, length> window{};
    std::array<int, length / 2 + 1> placeOfBin{};
};

/// The first half of the transform of a few real values.
template <int Radix>
std::array<Complex, Radix / 2 + 1> halfTransform(const std::array<float, Radix>& values, const Tables& tables)
{
    std::array<Complex, Radix / 2 + 1> half;
#pragma GCC unroll 5
    for (int bin = 0; bin <= Radix / 2; ++bin) {
        float real = values[0];
        float imaginary = -0.0F;
#pragma GCC unroll 4
        for (int index = 1; index <= Radix / 2; ++index) {
            const auto& turn = tables.turns[bin * index % Radix * (length / Radix)];
            real += (values[index] + values[Radix - index]) * (bin == 0 ? 1 : turn.real);
            imaginary += bin == 0 ? -0.0F : (values[index] - values[Radix - index]) * turn.imaginary;
        }
        half[bin] = {real, imaginary};
    }
    return half;
}

void storeTurned(float real, float imaginary, const Complex& turn, Point& point, int lane)
{
    point.real[lane] = real * turn.real - imaginary * turn.imaginary;
    point.imaginary[lane] = real * turn.imaginary + imaginary * turn.real;
}

void splitFrames(const std::array<const float*, lanes>& frames, const Tables& tables, Point* __restrict points)
{
    for (std::ptrdiff_t offset = 0; offset < partLength; ++offset) {
        std::array<std::array<float, lanes>, firstRadix> samples;
        for (int lane = 0; lane < lanes; ++lane) {
            for (int index = 0; index < firstRadix; ++index)
                samples[index][lane] = frames[lane][offset + index * partLength];
        }
#pragma omp simd
        for (int lane = 0; lane < lanes; ++lane) {
            [&] {
                std::array<float, firstRadix> values;
#pragma GCC unroll 9
                for (int index = 0; index < firstRadix; ++index)
                    values[index] = samples[index][lane] * tables.window[offset + index * partLength];
                const auto half = halfTransform<firstRadix>(values, tables);
#pragma GCC unroll 5
                for (int bin = 0; bin <= firstRadix / 2; ++bin)
                    storeTurned(half[bin].real, half[bin].imaginary, tables.turns[bin * offset],
                                points[offset + bin * partLength], lane);
            }();
        }
    }
}

template <int Radix, std::ptrdiff_t Spacing>
void butterfly(Point* points, std::ptrdiff_t turnStep, const Tables& tables, int lane)
{
    std::array<float, Radix> reals;
    std::array<float, Radix> imaginaries;
#pragma GCC unroll 7
    for (int index = 0; index < Radix; ++index) {
        reals[index] = points[index * Spacing].real[lane];
        imaginaries[index] = points[index * Spacing].imaginary[lane];
    }
    const auto first = halfTransform<Radix>(reals, tables);
    const auto second = halfTransform<Radix>(imaginaries, tables);
    points->real[lane] = first[0].real;
    points->imaginary[lane] = second[0].real;
#pragma GCC unroll 3
    for (int bin = 1; bin <= Radix / 2; ++bin) {
        const int mirror = Radix - bin;
        storeTurned(first[bin].real - second[bin].imaginary, second[bin].real + first[bin].imaginary,
                    tables.turns[bin * turnStep], points[bin * Spacing], lane);
        storeTurned(first[bin].real + second[bin].imaginary, second[bin].real - first[bin].imaginary,
                    tables.turns[mirror * turnStep], points[mirror * Spacing], lane);
    }
}

/// Splits each transform of Radix times Spacing points within a part into Radix shorter ones.
template <int Radix, std::ptrdiff_t Spacing>
void split(Point* __restrict part, const Tables& tables)
{
    for (std::ptrdiff_t start = 0; start < partLength; start += Radix * Spacing) {
        for (std::ptrdiff_t offset = 0; offset < Spacing; ++offset) {
#pragma omp simd
            for (int lane = 0; lane < lanes; ++lane)
                butterfly<Radix, Spacing>(part + start + offset, offset * (length / Radix / Spacing), tables, lane);
        }
    }
}

/// Leaves each place's power as its real part.
EARMARK_VECTORISED void transform(const std::array<const float*, lanes>& frames, const Tables& tables, Point* points)
{
    splitFrames(frames, tables, points);
    for (Point* part = points; part < points + pointCount; part += partLength) {
        split<5, 49>(part, tables);
        split<7, 7>(part, tables);
        split<7, 1>(part, tables);
        for (Point& point : std::span(part, partLength)) {
#pragma omp simd
            for (int lane = 0; lane < lanes; ++lane)
                point.real[lane] = point.real[lane] * point.real[lane] + point.imaginary[lane] * point.imaginary[lane];
        }
    }
}

} // namespace

void PaperSpectra::compute(std::span<const float* const> frames, std::span<float> power, std::size_t stride)
{
    static const Tables tables;
    std::array<const float*, lanes> filled{};
    filled.fill(frames.front());
    std::ranges::copy(frames, filled.begin());
    m_points.resize(pointCount);
    transform(filled, tables, m_points.data());
    for (std::size_t bin = 0; bin < tables.placeOfBin.size(); ++bin) {
        const Point& point = m_points[tables.placeOfBin[bin]];
        for (std::size_t lane = 0; lane < frames.size(); ++lane)
            power[lane * stride + bin] = point.real[lane];
    }
}

} // namespace earmark
