#include "timeline/state/timeline_state.h"

#include "base/error.h"

namespace earmark {

TimelineState::TimelineState(Document& shown) : document(shown), selection(shown), drag(viewport)
{
    connect(&document, &Document::currentRecordingChanged, this, &TimelineState::followRecording);
    connect(&document, &Document::recordingsChanged, this, &TimelineState::followRecording);
    connect(&document, &Document::labelsChanged, &drag, &DragTracker::cancelIfImpossible);
    connect(&document, &Document::predictionChanged, &drag, &DragTracker::cancelIfImpossible);
    const auto loseAudio = [this](const QString& error) { setAudio(nullptr, error); };
    connect(&tiles, &TileStore::failed, this, loseAudio);
    connect(&peaks, &PeakStore::failed, this, loseAudio);
    connect(&display, &DisplaySettings::changed, this, &TimelineState::followDisplay);
    connect(&player, &Player::failed, this, &TimelineState::message);
    followDisplay();
    followRecording();
}

TimelineState::~TimelineState()
{
    if (m_audio)
        m_audio->abandon();
}

std::optional<int> TimelineState::channel() const
{
    return m_recording.channels > 1 && m_chosenChannel < m_recording.channels ? m_chosenChannel : std::nullopt;
}

void TimelineState::setChannel(std::optional<int> channel)
{
    const std::optional<int> before = this->channel();
    m_chosenChannel = channel;
    if (this->channel() != before)
        openAudio();
}

void TimelineState::goTo(const Item& item)
{
    selection.select(item);
    viewport.reveal(item.span);
    emit laneWanted(item.classId);
}

void TimelineState::drawEvent(Id classId, SampleSpan span, std::optional<FrequencyBand> band)
{
    if (const Id eventId = document.drawEvent(classId, span, band, channel()); eventId != 0) {
        selection.select({span, classId, eventId});
        selection.setCurrentClass(classId);
    }
}

void TimelineState::followDisplay()
{
    frequencies.setScale(display->scale);
    tiles.setWindowLength(display->windowLength);
}

void TimelineState::followRecording()
{
    const Recording previous = std::exchange(m_recording, document.recording() ? *document.recording() : Recording());
    // Someone who goes through a night's recordings wants the same band in each.
    const bool hasOtherRate = m_recording.sampleRate != previous.sampleRate;
    if (hasOtherRate)
        frequencies.reset(m_recording.sampleRate);

    const bool isOther = m_recording.id != previous.id || hasOtherRate;
    if (isOther) {
        drag.cancel();
        selection.setCursor(0);
        viewport.reset(m_recording.length, m_recording.sampleRate);
    } else if (m_recording.length != previous.length) {
        // A compressed file's length is an estimate until all of it is decoded.
        if (selection.extent().end > m_recording.length)
            selection.setCursor(std::min(selection.cursor(), m_recording.length));
        tiles.setLength(m_recording.length);
        peaks.setLength(m_recording.length);
        viewport.setRecordingLength(m_recording.length);
    }
    const bool isRewritten = !previous.fileStamp.isEmpty() && m_recording.fileStamp != previous.fileStamp;
    if (isOther || !m_audio || m_recording.path != previous.path || isRewritten)
        openAudio();
}

void TimelineState::openAudio()
{
    if (m_recording.id == 0) {
        setAudio(nullptr, {});
        return;
    }
    try {
        auto audio = std::make_shared<SampleSource>(m_recording.path, channel());
        if (audio->sampleRate() != m_recording.sampleRate)
            throw Error(m_recording.path, tr("its sample rate has changed since it was added"));
        setAudio(std::move(audio), {});
    } catch (const Error& error) {
        setAudio(nullptr, error.message());
    }
}

void TimelineState::setAudio(std::shared_ptr<SampleSource> audio, const QString& error)
{
    player.stop();
    if (m_audio)
        m_audio->abandon();
    m_audio = std::move(audio);
    m_audioError = error;
    tiles.setSource(m_audio, m_recording.length);
    peaks.setSource(m_audio, m_recording.length);
    emit audioChanged();
}

} // namespace earmark
