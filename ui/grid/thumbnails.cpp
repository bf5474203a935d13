#include "grid/thumbnails.h"

#include "base/error.h"
#include "timeline/spectrogram/spectrogram_image.h"

namespace earmark {
namespace {

constexpr int mostPictures = 600;
constexpr int mostOpenFiles = 4;
constexpr double shownLengths = 1.6;
constexpr std::int64_t fewestSamplesPerColumn = 32;
constexpr std::chrono::milliseconds patience{10};

Thumbnail drawThumbnail(const Recording& recording, SampleSpan span, const ThumbnailStyle& style,
                        const SampleReader& read)
{
    const int columns = style.pixels.width();
    const std::int64_t step = std::max<std::int64_t>(
        fewestSamplesPerColumn, std::llround(shownLengths * static_cast<double>(span.length()) / columns));
    const std::int64_t length = step * columns;
    const std::int64_t first =
        std::max<std::int64_t>(0, std::min((span.start + span.end - length) / 2, recording.length - length));
    const int window = windowLengthFor(recording.sampleRate, zoomLevelFor(static_cast<double>(step)));
    const Tile tile{window / 2 + 1, computeSpectrogram({first, step, columns, window}, read)};

    LevelHistogram histogram;
    // The silence after the end is not the recording's background.
    histogram.add(
        std::span(tile.levels).first(std::min<std::int64_t>(columns, recording.length / step + 1) * tile.bins));
    const Contrast contrast = histogram.contrast().adjusted(style.display.brightness, style.display.contrast);
    FrequencyAxis axis;
    axis.reset(recording.sampleRate);
    axis.setScale(style.display.scale);
    if (style.band && style.band->start < axis.highest())
        axis.zoomTo(*style.band);
    const auto share = [&](std::int64_t sample) {
        return static_cast<double>(sample - first) / static_cast<double>(length);
    };
    return {renderColumns(tile, axis, colourTable(style.display.colourMap, contrast), style.pixels.height()),
            {share(span.start), share(span.end)}};
}

} // namespace

Thumbnails::Thumbnails(const Document& document)
    : m_document(document), m_pictures(mostPictures), m_sources(mostOpenFiles)
{
}

QString Thumbnails::keyOf(const Spot& spot)
{
    return QString("%1 %2 %3").arg(spot.recordingId).arg(spot.span.start).arg(spot.span.end);
}

void Thumbnails::setStyle(const ThumbnailStyle& style)
{
    if (std::exchange(m_style, style) == style)
        return;
    m_task.cancel();
    m_pending.clear();
    m_pictures.clear();
}

void Thumbnails::rest()
{
    m_task.cancel();
    m_pending.clear();
    m_sources.clear();
    // The audio may be back by the next time.
    m_pictures.clear();
}

void Thumbnails::request(const std::vector<Spot>& spots)
{
    std::set<Spot> missing;
    std::ranges::copy_if(spots, std::inserter(missing, missing.end()), [this](const Spot& spot) {
        return find(spot) == nullptr && m_document.findRecording(spot.recordingId) != nullptr;
    });
    if (std::ranges::includes(m_pending, missing))
        return;
    m_pending = missing;
    std::vector<Batch> batches;
    for (const Spot& spot : missing) {
        if (batches.empty() || batches.back().recording.id != spot.recordingId) {
            const Source* source = m_sources.object(spot.recordingId);
            batches.push_back({*m_document.findRecording(spot.recordingId), source != nullptr ? *source : nullptr});
        }
        batches.back().spots.push_back(spot);
    }
    m_task.start([this, batches, style = m_style](Reporter& reporter, const BackgroundTask::Post& post) {
        for (const Batch& batch : batches)
            draw(this, batch, style, reporter, post);
    });
}

/// Runs on the worker, which may outlive the receiver, and so touches it only through what it posts.
void Thumbnails::draw(Thumbnails* receiver, Batch batch, const ThumbnailStyle& style, Reporter& reporter,
                      const BackgroundTask::Post& post)
{
    const auto read = [&](std::int64_t first, std::span<float> samples) {
        if (!batch.source) {
            batch.source = std::make_shared<SampleSource>(batch.recording.path);
            post([receiver, id = batch.recording.id, source = batch.source] {
                receiver->m_sources.insert(id, new Source(source));
            });
        }
        do {
            reporter.progress({}, 0);
        } while (!batch.source->waitUntilDecoded(first + std::ssize(samples), patience));
        batch.source->read(first, samples);
    };
    for (const Spot& spot : batch.spots) {
        Thumbnail thumbnail;
        try {
            thumbnail = drawThumbnail(batch.recording, spot.span, style, read);
        } catch (const Error& error) {
            thumbnail.error = error.message();
        }
        post([receiver, spot, thumbnail] {
            receiver->m_pending.erase(spot);
            receiver->m_pictures.insert(keyOf(spot), new Thumbnail(thumbnail));
            emit receiver->arrived();
        });
    }
}

} // namespace earmark
