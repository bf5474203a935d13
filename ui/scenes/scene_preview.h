#pragma once

#include "playback/player.h"
#include "synthesis/scene_synthesizer.h"
#include "workflows/sound_sources.h"

#include <QDialog>
#include <QTemporaryDir>

class QLabel;
class QPushButton;
class QSpinBox;

namespace earmark {

class SceneView;

/// Shows and plays the scenes of a seed one by one, and saves them. It reads the sounds once it is shown, and closes
/// again if that fails or is cancelled.
class ScenePreview : public QDialog {
    Q_OBJECT

public:
    ScenePreview(SoundSources sources, const SceneSettings& settings, int sampleRate, int seed,
                 QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeControls();
    void load();
    void showScene(int index);
    void togglePlaying();
    void followPlayer();
    void save();

    SoundSources m_sources;
    SceneSettings m_settings;
    int m_sampleRate;
    int m_seed;
    int m_index = 0;
    std::optional<SceneSynthesizer> m_synthesizer;
    QTemporaryDir m_folder; ///< Picture and sound both read from a file
    std::shared_ptr<SampleSource> m_audio;
    Player m_player;

    SceneView* m_view;
    QLabel* m_status;
    QPushButton* m_previous;
    QPushButton* m_play;
    QLabel* m_number;
    QSpinBox* m_count;
    QWidget* m_controls;
};

} // namespace earmark
