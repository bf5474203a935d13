#include "timeline/state/timeline_state.h"

#include "base/error.h"

namespace earmark {

TimelineState::TimelineState(Document& shown) : document(shown), selection(shown), drag(viewport)
{
    connect(&document, &Document::currentRecordingChanged, this, &TimelineState::followRecording);
    connect(&document, &Document::recordingsChanged, this, &TimelineState::followRecording);
    connect(&document, &Document::labelsChanged, &drag, &DragTracker::cancelIfImpossible);
    connect(&document, &Document::predictionChanged, &drag, &DragTracker::cancelIfImpossible);
    connect(&tiles, &TileStore::failed, this, [this](const QString& error) { setAudio(nullptr, error); });
    connect(&player, &Player::failed, this, &TimelineState::message);
    followRecording();
}

TimelineState::~TimelineState()
{
    if (m_audio)
        m_audio->abandon();
}

void TimelineState::goTo(const Item& item)
{
    selection.select(item);
    viewport.reveal(item.span);
    emit laneWanted(item.classId);
}

void TimelineState::drawEvent(Id classId, SampleSpan span, std::optional<FrequencyBand> band)
{
    if (const Id eventId = document.drawEvent(classId, span, band); eventId != 0) {
        selection.select({span, classId, eventId});
        selection.setCurrentClass(classId);
    }
}

void TimelineState::followRecording()
{
    const Recording previous = std::exchange(m_recording, document.recording() ? *document.recording() : Recording());
    const bool isOther = m_recording.id != previous.id || m_recording.length != previous.length;
    if (isOther) {
        drag.cancel();
        selection.setCursor(0);
        frequencies.reset(m_recording.sampleRate);
        viewport.reset(m_recording.length, m_recording.sampleRate);
    }
    if (isOther || !m_audio || m_recording.path != previous.path || m_recording.fileStamp != previous.fileStamp)
        openAudio();
}

void TimelineState::openAudio()
{
    if (m_recording.id == 0) {
        setAudio(nullptr, {});
        return;
    }
    try {
        auto audio = std::make_shared<SampleSource>(m_recording.path);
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
    emit audioChanged();
}

} // namespace earmark
