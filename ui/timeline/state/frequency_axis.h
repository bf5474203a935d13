#pragma once

#include "labels/label_table.h"

#include <QObject>

namespace earmark {

enum class FrequencyScale { Linear, Logarithmic, Mel };

/// The frequencies that the spectrogram shows. A position runs from 0 at its top edge to 1 at its bottom edge.
class FrequencyAxis : public QObject {
    Q_OBJECT

public:
    /// Shows everything up to half the rate.
    void reset(int sampleRate);

    /// Keeps the band that is in view.
    void setScale(FrequencyScale scale);
    FrequencyScale scale() const { return m_scale; }

    /// 0, but for the logarithmic scale.
    double lowest() const;
    double highest() const { return m_highest; }
    FrequencyBand visible() const { return {std::max(m_chosen.start, lowest()), m_chosen.end}; }

    /// May lie outside 0 to 1.
    double positionOf(double hertz) const;

    /// From 0 to highest().
    double hertzAt(double position) const;

    /// The position that the frequency has when all are in view.
    double overallPositionOf(double hertz) const;

    bool canZoomIn() const;
    bool canZoomOut() const { return m_chosen != FrequencyBand{0, m_highest}; }

    /// A factor above 1 zooms in. What is at the position stays there.
    void zoom(double factor, double position);

    /// Fills the view with the band and a small margin.
    void zoomTo(FrequencyBand band);
    void showAll();

    /// Towards higher frequencies, in heights of the view.
    void scrollBy(double heights);

signals:
    void changed();

private:
    // A height is a frequency in the units in which the scale is even.
    double heightOf(double hertz) const;
    double hertzAtHeight(double height) const;
    Span<double> heightsOf(FrequencyBand band) const { return {heightOf(band.start), heightOf(band.end)}; }
    Span<double> allHeights() const { return heightsOf({lowest(), m_highest}); }
    double allowedLength(double length) const;
    void showHeights(double bottom, double length);

    FrequencyScale m_scale = FrequencyScale::Linear;
    double m_highest = 1;
    FrequencyBand m_chosen{0, 1}; ///< Starts at 0 where it reaches the bottom of any scale
};

} // namespace earmark
