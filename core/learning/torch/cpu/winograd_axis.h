#pragma once

#include <array>

namespace earmark {

template <int Rows, int Columns>
using Coefficients = std::array<std::array<float, Columns>, Rows>;

/// Winograd's way to so many outputs of a filter with so many taps: one product for each point at which the two are
/// evaluated as polynomials. The last point is infinity.
template <int Outputs, int Taps>
class WinogradAxis {
public:
    static constexpr int outputs = Outputs;
    static constexpr int taps = Taps;
    static constexpr int points = Outputs + Taps - 1;

    static constexpr Coefficients<points, points> fromInput()
    {
        Coefficients<points, points> matrix{};
        for (int point = 0; point < points; ++point) {
            // The polynomial that is zero at all other points
            auto& terms = matrix.at(point);
            terms.front() = 1;
            for (int other = 0; other < points - 1; ++other) {
                for (int power = points - 1; power >= 0 && other != point; --power)
                    terms.at(power) = (power > 0 ? terms.at(power - 1) : 0) - places.at(other) * terms.at(power);
            }
        }
        return matrix;
    }

    static constexpr Coefficients<points, Taps> fromTaps()
    {
        auto matrix = powers<Taps>();
        for (int point = 0; point < points - 1; ++point) {
            for (int other = 0; other < points - 1; ++other) {
                for (float& value : matrix.at(point))
                    value /= other == point ? 1 : places.at(point) - places.at(other);
            }
        }
        return matrix;
    }

    static constexpr Coefficients<points, Outputs> fromOutputSlopes() { return powers<Outputs>(); }

    static constexpr Coefficients<Outputs, points> toOutput()
    {
        Coefficients<Outputs, points> matrix{};
        for (int point = 0; point < points; ++point) {
            for (int output = 0; output < Outputs; ++output)
                matrix.at(output).at(point) = powers<Outputs>().at(point).at(output);
        }
        return matrix;
    }

private:
    /// Those that magnify rounding least come first.
    static constexpr std::array<float, 7> places = {0, 1, -1, 2, -0.5, 0.5, -2};

    template <int Count>
    static constexpr Coefficients<points, Count> powers()
    {
        Coefficients<points, Count> matrix{};
        for (int point = 0; point < points - 1; ++point) {
            for (int power = 0; power < Count; ++power)
                matrix.at(point).at(power) = power == 0 ? 1 : matrix.at(point).at(power - 1) * places.at(point);
        }
        matrix.back().back() = 1;
        return matrix;
    }
};

} // namespace earmark
