#include "timeline/commands/playback_settings.h"

#include "playback/play_request.h"

#include <QSettings>

#include <utility>

namespace earmark {
namespace {

constexpr auto speedKey = "playback/speedPercent";
constexpr auto keepsPitchKey = "playback/keepsPitch";
constexpr auto gainKey = "playback/gainDecibels";

// So that dragging a slider does not write a file for every step.
constexpr int saveDelayMilliseconds = 1000;

static_assert(PlaybackSettings::speedPercents.front() == slowestPercent);
static_assert(PlaybackSettings::speedPercents.back() == fastestPercent);

} // namespace

PlaybackSettings::PlaybackSettings()
{
    const QSettings stored;
    bool isNumber = false;
    const int percent = stored.value(speedKey).toInt(&isNumber);
    setSpeedPercent(isNumber ? percent : 100);
    setKeepsPitch(stored.value(keepsPitchKey).toBool());
    setGainDecibels(stored.value(gainKey).toInt());

    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(saveDelayMilliseconds);
    connect(this, &PlaybackSettings::changed, &m_saveTimer, qOverload<>(&QTimer::start));
    connect(&m_saveTimer, &QTimer::timeout, this, &PlaybackSettings::save);
}

PlaybackSettings::~PlaybackSettings()
{
    if (m_saveTimer.isActive())
        save();
}

void PlaybackSettings::setSpeedIndex(int index)
{
    index = std::clamp<int>(index, 0, speedPercents.size() - 1);
    if (std::exchange(m_speedIndex, index) != index)
        emit changed();
}

void PlaybackSettings::setSpeedPercent(int percent)
{
    setSpeedIndex(static_cast<int>(std::ranges::lower_bound(speedPercents, percent) - speedPercents.begin()));
}

void PlaybackSettings::setKeepsPitch(bool keeps)
{
    if (std::exchange(m_keepsPitch, keeps) != keeps)
        emit changed();
}

void PlaybackSettings::setGainDecibels(int decibels)
{
    decibels = std::clamp(decibels, lowestGain, highestGain);
    if (std::exchange(m_gainDecibels, decibels) != decibels)
        emit changed();
}

QString PlaybackSettings::speedText(int percent)
{
    return tr("%L1×").arg(percent / 100.0);
}

QString PlaybackSettings::gainText(int decibels)
{
    return (decibels > 0 ? tr("+%L1 dB") : tr("%L1 dB")).arg(decibels);
}

void PlaybackSettings::save() const
{
    QSettings stored;
    stored.setValue(speedKey, speedPercent());
    stored.setValue(keepsPitchKey, m_keepsPitch);
    stored.setValue(gainKey, m_gainDecibels);
}

} // namespace earmark
