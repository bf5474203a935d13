#pragma once

#include "timeline/widgets/track.h"

namespace earmark {

/// The waveform, magnified by a power of two so that the loudest sample in view fits.
class WaveformView : public Track {
    Q_OBJECT

public:
    explicit WaveformView(TimelineState& state, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QStringList readingAt(QPointF position) const override;

protected:
    void paintContent(QPainter& painter) override;

private:
    QRect plotArea() const { return timeArea().adjusted(0, 3, 0, -4); }
    Peak peakOf(SampleSpan span) const { return state().peaks.bestFor(span).peakOf(span); }
    QColor waveColour() const;
    void paintSamples(QPainter& painter, float fullScale) const;
    void paintHeader(QPainter& painter, float fullScale) const;
};

} // namespace earmark
