#pragma once

#include "timeline/widgets/track.h"

namespace earmark {

class Notice;

/// The spectrogram with its frequency ruler, or the reason why there is none.
class SpectrogramView : public Track {
    Q_OBJECT

public:
    explicit SpectrogramView(TimelineState& state, QWidget* parent = nullptr);

    QStringList readingAt(QPointF position) const override;

protected:
    void paintContent(QPainter& painter) override;
    QColor markColour() const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followAudio();

    QWidget* m_ruler;
    Notice* m_notice;
};

} // namespace earmark
