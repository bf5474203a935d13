#pragma once

#include "audio/sample_source.h"
#include "document/document.h"
#include "grid/candidates.h"
#include "jobs/background_task.h"
#include "timeline/state/display_settings.h"

#include <QCache>
#include <QImage>

namespace earmark {

struct Thumbnail {
    QImage image;        ///< Null if the audio cannot be read
    Span<double> marked; ///< Where the sound is, in widths of the image
    QString error;
};

struct ThumbnailStyle {
    QSize pixels;
    DisplayOptions display;
    std::optional<FrequencyBand> band; ///< Without it, all frequencies

    bool operator==(const ThumbnailStyle&) const = default;
};

/// Small spectrograms of sounds with a little of their surroundings, drawn on another thread.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(const Document& document);

    /// Another style forgets all pictures.
    void setStyle(const ThumbnailStyle& style);

    /// Starts on those that are missing, and drops every other request.
    void request(const std::vector<Spot>& spots);

    /// Stops the work, and closes the audio files.
    void rest();

    /// Null until it is drawn. The pointer lasts until control returns to the event loop.
    const Thumbnail* find(const Spot& spot) const { return m_pictures.object(keyOf(spot)); }

signals:
    void arrived();

private:
    using Source = std::shared_ptr<SampleSource>;

    struct Batch {
        Recording recording;
        Source source; ///< Null if it is not open yet
        std::vector<Spot> spots;
    };

    static QString keyOf(const Spot& spot);
    static void draw(Thumbnails* receiver, Batch batch, const ThumbnailStyle& style, Reporter& reporter,
                     const BackgroundTask::Post& post);

    const Document& m_document;
    ThumbnailStyle m_style;
    QCache<QString, Thumbnail> m_pictures;
    QCache<Id, Source> m_sources; ///< A long compressed file is decoded once, not at each scroll
    std::set<Spot> m_pending;
    BackgroundTask m_task;
};

} // namespace earmark
