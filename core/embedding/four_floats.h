#pragma once

#include <cstring>

namespace earmark {

/// One register on every x86-64 and Arm processor.
using FourFloats = float __attribute__((vector_size(4 * sizeof(float))));

inline FourFloats fourAt(const float* values)
{
    FourFloats four;
    std::memcpy(&four, values, sizeof(four));
    return four;
}

inline float sumOf(FourFloats four)
{
    return (four[0] + four[2]) + (four[1] + four[3]);
}

} // namespace earmark
