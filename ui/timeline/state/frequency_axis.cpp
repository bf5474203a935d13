#include "timeline/state/frequency_axis.h"

#include "spectral/mel_scale.h"

#include <cmath>

namespace earmark {
namespace {

constexpr double lowestHeardHertz = 20;
constexpr double smallestLogarithmicRatio = 100;
constexpr double deepestZoom = 512;
constexpr double marginFraction = 0.05;
constexpr double roundingError = 1e-9;

} // namespace

void FrequencyAxis::reset(int sampleRate)
{
    m_highest = std::max(1.0, sampleRate / 2.0);
    showAll();
}

void FrequencyAxis::setScale(FrequencyScale scale)
{
    if (std::exchange(m_scale, scale) == scale)
        return;
    const Span<double> heights = heightsOf(visible());
    showHeights(heights.start, allowedLength(heights.length()));
}

double FrequencyAxis::lowest() const
{
    return m_scale == FrequencyScale::Logarithmic ? std::min(lowestHeardHertz, m_highest / smallestLogarithmicRatio)
                                                  : 0;
}

double FrequencyAxis::heightOf(double hertz) const
{
    // Below its lowest frequency the logarithm goes on as a straight line, so that a box down to 0 Hz has a place.
    if (m_scale == FrequencyScale::Logarithmic)
        return hertz < lowest() ? hertz / lowest() - 1 : std::log(hertz / lowest());
    return m_scale == FrequencyScale::Mel ? hertzToMel(hertz) : hertz;
}

double FrequencyAxis::hertzAtHeight(double height) const
{
    if (m_scale == FrequencyScale::Logarithmic)
        return lowest() * (height < 0 ? height + 1 : std::exp(height));
    return m_scale == FrequencyScale::Mel ? melToHertz(height) : height;
}

double FrequencyAxis::positionOf(double hertz) const
{
    const Span<double> heights = heightsOf(visible());
    return (heights.end - heightOf(hertz)) / heights.length();
}

double FrequencyAxis::hertzAt(double position) const
{
    const Span<double> heights = heightsOf(visible());
    return std::clamp(hertzAtHeight(heights.end - position * heights.length()), 0.0, m_highest);
}

double FrequencyAxis::overallPositionOf(double hertz) const
{
    return (allHeights().end - heightOf(hertz)) / allHeights().length();
}

bool FrequencyAxis::canZoomIn() const
{
    return heightsOf(visible()).length() > allowedLength(0) * (1 + roundingError);
}

void FrequencyAxis::zoom(double factor, double position)
{
    const Span<double> heights = heightsOf(visible());
    const double length = allowedLength(heights.length() / factor);
    showHeights(heights.start + (1 - position) * (heights.length() - length), length);
}

void FrequencyAxis::zoomTo(FrequencyBand band)
{
    const Span<double> heights = heightsOf(band).intersected(allHeights());
    const double length = allowedLength(heights.length() * (1 + 2 * marginFraction));
    showHeights((heights.start + heights.end - length) / 2, length);
}

void FrequencyAxis::showAll()
{
    m_chosen = {0, m_highest};
    emit changed();
}

void FrequencyAxis::scrollBy(double heights)
{
    const Span<double> shown = heightsOf(visible());
    showHeights(shown.start + heights * shown.length(), shown.length());
}

double FrequencyAxis::allowedLength(double length) const
{
    return std::clamp(length, allHeights().length() / deepestZoom, allHeights().length());
}

void FrequencyAxis::showHeights(double bottom, double length)
{
    const Span<double> all = allHeights();
    const double slack = all.length() * roundingError;
    bottom = std::max(all.start, std::min(bottom, all.end - length));
    m_chosen = {bottom < all.start + slack ? 0 : hertzAtHeight(bottom),
                bottom + length > all.end - slack ? m_highest : hertzAtHeight(bottom + length)};
    emit changed();
}

} // namespace earmark
