#pragma once

#include "base/span.h"

#include <QObject>

namespace earmark {

/// The samples in one of the columns that a window is divided into; at least one.
inline SampleSpan samplesUnder(Span<double> window, int columns, int column)
{
    const auto edge = [&](int x) { return static_cast<std::int64_t>(window.start + x * window.length() / columns); };
    return {edge(column), std::max(edge(column + 1), edge(column) + 1)};
}

/// The stretch of the recording that is in view, shared by all tracks. It never leaves the recording, and it stays
/// the same when the window is resized. An x is in the coordinates of a track.
class Viewport : public QObject {
    Q_OBJECT

public:
    /// Left of this, a track has its header.
    static constexpr int left = 148;

    /// Shows the start of a new recording.
    void reset(std::int64_t length, int sampleRate);

    /// Keeps the view, as far as the new length allows.
    void setRecordingLength(std::int64_t length);
    void setTrackWidth(int width);

    std::int64_t recordingLength() const { return m_recordingLength; }
    int sampleRate() const { return m_sampleRate; }
    Span<double> window() const { return m_window; }
    SampleSpan visible() const;

    /// With the samples at or just beyond both edges, which drawing needs.
    SampleSpan painted() const;
    int right() const { return left + m_pixels; }
    double samplesPerPixel() const { return m_window.length() / m_pixels; }

    double xOf(std::int64_t sample) const;

    /// Stays just outside the track for a sample that is far away, where painting would be slow or overflow.
    double paintedXOf(std::int64_t sample) const;

    /// May lie outside the recording.
    double timeAt(double x) const { return m_window.start + (x - left) * samplesPerPixel(); }

    /// The nearest one of the recording, or its end.
    std::int64_t sampleAt(double x) const;

    void scrollTo(double start) { setWindow(start, m_window.length()); }
    void scrollByPixels(double pixels) { scrollTo(m_window.start + pixels * samplesPerPixel()); }

    /// Scrolls, if it has to, so that the span or at least its start is in view.
    void reveal(SampleSpan span);

    bool canZoomIn() const;
    bool canZoomOut() const;

    /// A factor above 1 zooms in. The anchor stays where it is.
    void zoom(double factor, double anchor);
    void zoomNormal(double anchor);

    /// Fills the view with the span and a small margin.
    void zoomTo(SampleSpan span);

signals:
    void changed();

private:
    double allowedLength(double length) const;
    Span<double> allowedWindow(double start, double length) const;
    void setWindow(double start, double length);

    std::int64_t m_recordingLength = 1;
    int m_sampleRate = 1;
    int m_pixels = 1;
    Span<double> m_window{0, 1};
};

} // namespace earmark
