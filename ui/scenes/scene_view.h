#pragma once

#include "synthesis/scene_synthesizer.h"
#include "timeline/spectrogram/tile_store.h"
#include "timeline/state/display_settings.h"

#include <QWidget>

namespace earmark {

/// A whole scene: its spectrogram, and below it a lane for each class that is present.
class SceneView : public QWidget {
    Q_OBJECT

public:
    explicit SceneView(QWidget* parent = nullptr);

    /// The audio holds the scene's samples.
    void setScene(const Scene& scene, const QStringList& classes, const std::shared_ptr<SampleSource>& audio);
    void setPlayhead(std::optional<std::int64_t> sample);

    QSize sizeHint() const override { return {900, 440}; }

signals:
    void failed(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Lane {
        QString name;
        QColor colour;
        SampleSpans events;
    };

    QRect spectrogramArea() const;
    int laneHeight() const;
    int xOf(double sample) const;
    void invalidate();
    void paintSpectrogram(QPainter& painter);
    void paintTimes(QPainter& painter) const;
    void paintLanes(QPainter& painter) const;

    DisplaySettings m_display;
    FrequencyAxis m_axis;
    TileStore m_tiles;
    QWidget* m_ruler;
    QImage m_spectrogram; ///< Null when it must be rendered again
    std::vector<Lane> m_lanes;
    std::int64_t m_length = 0;
    int m_sampleRate = 0;
    std::optional<std::int64_t> m_playhead;
};

} // namespace earmark
