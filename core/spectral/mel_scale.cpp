#include "spectral/mel_scale.h"

#include <cmath>

namespace earmark {
namespace {

// Slaney's scale is linear up to a knee and logarithmic above it.
constexpr double kneeHertz = 1000;
constexpr double kneeMel = 15;

double logStepPerMel()
{
    return std::log(6.4) / 27;
}

} // namespace

double hertzToMel(double hertz)
{
    return hertz < kneeHertz ? hertz / kneeHertz * kneeMel : kneeMel + std::log(hertz / kneeHertz) / logStepPerMel();
}

double melToHertz(double mel)
{
    return mel < kneeMel ? mel / kneeMel * kneeHertz : kneeHertz * std::exp((mel - kneeMel) * logStepPerMel());
}

} // namespace earmark
