#pragma once

#include "jobs/background_task.h"
#include "probing/frame_labels.h"
#include "timeline/spectrogram/tile_store.h"
#include "timeline/state/display_settings.h"

#include <QTimer>
#include <QWidget>

namespace earmark {

/// The spectrogram of a few seconds around a frame, below two lines of text.
class FramePreview : public QWidget {
    Q_OBJECT

public:
    explicit FramePreview(QWidget* parent = nullptr);

    /// Returns at once. The audio is opened and analysed on other threads.
    void setPlace(std::optional<FramePlace> place, const QString& remark = {});

    bool hasWholePicture() const { return !m_picture.isNull() && m_isWhole; }

    QSize sizeHint() const override { return {460, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void openAudio();
    void redraw();
    void fail(const QString& message);
    QStringList caption() const;
    QRect pictureArea() const;
    Span<double> shownSamples() const;
    void paintFrequencies(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    DisplaySettings m_display;
    FrequencyAxis m_axis;
    TileStore m_tiles;
    BackgroundTask m_opening;
    QTimer m_rest; ///< A pointer that only passes over a point opens no file
    std::optional<FramePlace> m_place;
    QString m_remark;
    bool m_isOpen = false;
    QString m_error;
    QImage m_picture; ///< Null when it must be rendered again
    bool m_isWhole = false;
};

} // namespace earmark
