#include "timeline/state/viewport.h"

#include <cmath>

namespace earmark {
namespace {

constexpr double normalSeconds = 30;
constexpr double fewestSamples = 16;
constexpr double marginFraction = 0.05;
constexpr double paintedMarginPixels = 32;

} // namespace

void Viewport::reset(std::int64_t length, int sampleRate)
{
    m_recordingLength = std::max<std::int64_t>(length, 1);
    m_sampleRate = std::max(sampleRate, 1);
    m_window = {0, allowedLength(normalSeconds * m_sampleRate)};
    emit changed();
}

void Viewport::setRecordingLength(std::int64_t length)
{
    m_recordingLength = std::max<std::int64_t>(length, 1);
    m_window = allowedWindow(m_window.start, allowedLength(m_window.length()));
    emit changed();
}

void Viewport::setTrackWidth(int width)
{
    const int pixels = std::max(width - left, 1);
    if (pixels == m_pixels)
        return;
    m_pixels = pixels;
    emit changed();
}

SampleSpan Viewport::visible() const
{
    return {sampleAt(left), sampleAt(right())};
}

SampleSpan Viewport::painted() const
{
    return {static_cast<std::int64_t>(m_window.start),
            std::min(static_cast<std::int64_t>(m_window.end) + 2, m_recordingLength)};
}

double Viewport::xOf(std::int64_t sample) const
{
    return left + (static_cast<double>(sample) - m_window.start) / samplesPerPixel();
}

double Viewport::paintedXOf(std::int64_t sample) const
{
    return std::clamp(xOf(sample), left - paintedMarginPixels, right() + paintedMarginPixels);
}

std::int64_t Viewport::sampleAt(double x) const
{
    return std::clamp<std::int64_t>(std::llround(timeAt(x)), 0, m_recordingLength);
}

void Viewport::reveal(SampleSpan span)
{
    if (visible().start <= span.start && span.end <= visible().end)
        return;
    const double spare = m_window.length() - static_cast<double>(span.length());
    scrollTo(static_cast<double>(span.start) - std::max(spare / 3, marginFraction * m_window.length()));
}

bool Viewport::canZoomIn() const
{
    return m_window.length() > allowedLength(0) + 0.5;
}

bool Viewport::canZoomOut() const
{
    return m_window.length() < static_cast<double>(m_recordingLength) - 0.5;
}

void Viewport::zoom(double factor, double anchor)
{
    const double length = allowedLength(m_window.length() / factor);
    setWindow(anchor - (anchor - m_window.start) * length / m_window.length(), length);
}

void Viewport::zoomNormal(double anchor)
{
    zoom(m_window.length() / (normalSeconds * m_sampleRate), anchor);
}

void Viewport::zoomTo(SampleSpan span)
{
    const double length = allowedLength(static_cast<double>(span.length()) * (1 + 2 * marginFraction));
    setWindow((static_cast<double>(span.start + span.end) - length) / 2, length);
}

double Viewport::allowedLength(double length) const
{
    return std::min(std::max(length, fewestSamples), static_cast<double>(m_recordingLength));
}

Span<double> Viewport::allowedWindow(double start, double length) const
{
    start = std::max(0.0, std::min(start, static_cast<double>(m_recordingLength) - length));
    return {start, start + length};
}

void Viewport::setWindow(double start, double length)
{
    const Span<double> window = allowedWindow(start, length);
    if (window == m_window)
        return;
    m_window = window;
    emit changed();
}

} // namespace earmark
