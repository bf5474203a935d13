#include "scenes/scene_preview.h"

#include "audio/wav_writer.h"
#include "base/error.h"
#include "jobs/messages.h"
#include "jobs/thread_job.h"
#include "scenes/scene_view.h"
#include "timeline/widgets/icons.h"
#include "workflows/scene_export.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>
#include <QShowEvent>
#include <QSpinBox>

namespace earmark {
namespace {

QPushButton* makeButton(const QString& name, const QString& text, const QIcon& icon = {})
{
    auto* button = new QPushButton(icon, text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QString summaryOf(const SoundBank& bank, const SceneSettings& settings)
{
    std::size_t sounds = 0;
    for (const auto& ofClass : bank.sounds)
        sounds += ofClass.size();
    const Span<double> snr = settings.snr.value_or(defaultSnr);
    const QString under = !bank.backgrounds.empty() ? ScenePreview::tr("Events lie %1 to %2 dB over a background.")
                                                    : ScenePreview::tr("Events lie %1 to %2 dB over generated noise.");
    return ScenePreview::tr("Classes: %1. Sounds: %2.").arg(bank.classes.size()).arg(sounds) + ' ' +
           (bank.backgrounds.empty() && !settings.snr ? ScenePreview::tr("There is no background.")
                                                      : under.arg(snr.start).arg(snr.end));
}

} // namespace

ScenePreview::ScenePreview(SoundSources sources, const SceneSettings& settings, int sampleRate, int seed,
                           QWidget* parent)
    : QDialog(parent),
      m_sources(std::move(sources)),
      m_settings(settings),
      m_sampleRate(sampleRate),
      m_seed(seed),
      m_view(new SceneView),
      m_status(makePlainLabel(tr("Reading sounds…"))),
      m_previous(makeButton("previous", tr("P&revious"), glyphIcon(Glyph::Previous))),
      m_play(makeButton("play", {})),
      m_number(new QLabel),
      m_count(new QSpinBox),
      m_controls(makeControls())
{
    setWindowTitle(tr("Synthetic Scenes"));
    m_status->setObjectName("status");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_controls);
    layout->addLayout(bottom);

    connect(&m_player, &Player::playingChanged, this, &ScenePreview::followPlayer);
    connect(&m_player, &Player::positionChanged, this, [this] { m_view->setPlayhead(m_player.position()); });
    connect(&m_player, &Player::failed, m_status, &QLabel::setText);
    connect(m_view, &SceneView::failed, m_status, &QLabel::setText);
    followPlayer();
}

QWidget* ScenePreview::makeControls()
{
    auto* next = makeButton("next", tr("&Next"), glyphIcon(Glyph::Next));
    auto* saving = makeButton("save", tr("Sa&ve to a Folder…"));
    m_number->setObjectName("number");
    m_count->setRange(1, mostScenes);
    m_count->setValue(defaultSceneCount);
    auto* countLabel = new QLabel(tr("Scenes &to save:"));
    countLabel->setBuddy(m_count);
    connect(m_previous, &QPushButton::clicked, this, [this] { showScene(m_index - 1); });
    connect(next, &QPushButton::clicked, this, [this] { showScene(m_index + 1); });
    connect(m_play, &QPushButton::clicked, this, &ScenePreview::togglePlaying);
    connect(saving, &QPushButton::clicked, this, &ScenePreview::save);

    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    for (QWidget* widget : {m_previous, m_play, next})
        row->addWidget(widget);
    row->addWidget(m_number, 1);
    row->addWidget(countLabel);
    row->addWidget(m_count);
    row->addWidget(saving);
    controls->setEnabled(false);
    return controls;
}

void ScenePreview::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (!event->spontaneous() && !m_synthesizer)
        QTimer::singleShot(0, this, &ScenePreview::load);
}

void ScenePreview::hideEvent(QHideEvent* event)
{
    QDialog::hideEvent(event);
    m_player.stop();
}

void ScenePreview::load()
{
    const bool isLoaded = runWithProgress(this, windowTitle(), [this](Reporter& reporter) {
        if (!m_folder.isValid())
            throw Error(QDir::tempPath(), m_folder.errorString());
        m_synthesizer.emplace(loadSounds(m_sources, m_sampleRate, reporter).bank, m_settings);
    });
    if (!isLoaded) {
        reject();
        return;
    }
    m_status->setText(summaryOf(m_synthesizer->bank(), m_settings));
    m_controls->setEnabled(true);
    m_play->setFocus();
    showScene(0);
}

void ScenePreview::showScene(int index)
{
    Scene scene;
    std::shared_ptr<SampleSource> audio;
    const bool isMade = runWithProgress(this, windowTitle(), [&](Reporter& /*reporter*/) {
        scene = m_synthesizer->scene(m_seed, index);
        const QString path = m_folder.filePath("scene.wav");
        writeWav(path, scene.samples, m_sampleRate);
        audio = std::make_shared<SampleSource>(path);
    });
    if (!isMade)
        return;
    m_index = index;
    m_audio = audio;
    m_view->setScene(scene, m_synthesizer->bank().classes, m_audio);
    m_number->setText(tr("Scene %1").arg(index + 1));
    m_previous->setEnabled(index > 0);
    if (m_player.isPlaying())
        m_player.play(m_audio, {.span = {0, m_synthesizer->sceneLength()}});
}

void ScenePreview::togglePlaying()
{
    if (m_player.isPlaying())
        m_player.stop();
    else if (m_audio)
        m_player.play(m_audio, {.span = {0, m_synthesizer->sceneLength()}});
}

void ScenePreview::followPlayer()
{
    m_play->setText(m_player.isPlaying() ? tr("Sto&p") : tr("&Play"));
    m_play->setIcon(glyphIcon(m_player.isPlaying() ? Glyph::Stop : Glyph::Play));
}

void ScenePreview::save()
{
    const SceneExport request{QFileDialog::getExistingDirectory(this, tr("Save Scenes")), m_count->value(), m_seed};
    const auto work = [&](Reporter& reporter) {
        requireSceneOutput(request, m_sources);
        exportScenes(*m_synthesizer, request, reporter);
    };
    if (!request.folder.isEmpty() && runWithProgress(this, tr("Save Scenes"), work))
        m_status->setText(tr("Scenes saved: %1. Labels: %2").arg(QString::number(request.count), request.labelPath()));
}

} // namespace earmark
