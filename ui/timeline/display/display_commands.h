#pragma once

#include "timeline/commands/commands.h"

class QActionGroup;
class QMenu;

namespace earmark {

/// How the sound is drawn, and which channel.
class DisplayCommands : public Commands {
    Q_OBJECT

public:
    DisplayCommands(TimelineState& state, QWidget* panel);

    QList<QWidget*> makeControls() override;

private:
    QMenu* addMenu(const char* name, const QString& title);

    /// The command needs no canRun and no run: it sets the option to the value, and is ticked while that holds.
    template <typename Value>
    void addChoice(QMenu* menu, Command command, Value DisplayOptions::* option, Value value);
    void addStep(QMenu* menu, Command command, int DisplayOptions::* option, int step);

    void addScales();
    void addWindowLengths();
    void addColourMaps();
    void addContrast();
    void addChannels();
    void followChannels();
    int channelCount() const;
    QWidget* makeDisplayButton();

    QMenu* m_scales = nullptr;
    QMenu* m_windowLengths = nullptr;
    QMenu* m_colourMaps = nullptr;
    QMenu* m_channels = nullptr;
    QActionGroup* m_channelChoices = nullptr; ///< The mean, then as many channels as any recording has had
    QAction* m_automaticContrast = nullptr;
    QAction* m_showWaveform = nullptr;
};

} // namespace earmark
