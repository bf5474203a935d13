#pragma once

#include <QObject>
#include <QTimer>

#include <array>

namespace earmark {

/// How a person likes to listen. It is remembered between runs, and always within its limits.
class PlaybackSettings : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speedPercents = {5, 10, 15, 20, 25, 35, 50, 75, 100, 125, 150, 200, 300, 400};
    static constexpr int lowestGain = -20;
    static constexpr int highestGain = 40;
    static constexpr int gainStep = 5;

    PlaybackSettings();
    ~PlaybackSettings() override;

    /// Into speedPercents.
    int speedIndex() const { return m_speedIndex; }
    int speedPercent() const { return speedPercents[m_speedIndex]; }
    bool keepsPitch() const { return m_keepsPitch; }
    int gainDecibels() const { return m_gainDecibels; }

    void setSpeedIndex(int index);
    void setSpeedPercent(int percent);
    void setKeepsPitch(bool keeps);
    void setGainDecibels(int decibels);

    static QString speedText(int percent);
    static QString gainText(int decibels);

signals:
    void changed();

private:
    void save() const;

    int m_speedIndex = 0;
    bool m_keepsPitch = false;
    int m_gainDecibels = 0;
    QTimer m_saveTimer;
};

} // namespace earmark
