#include "training/new_run_page.h"

#include "base/error.h"
#include "jobs/messages.h"
#include "runs/model_list.h"
#include "scenes/scene_preview.h"
#include "training/run_check.h"
#include "training/run_options.h"
#include "training/settings_form.h"
#include "widgets/buttons.h"
#include "widgets/letter_width.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QGridLayout>
#include <QScrollArea>

namespace earmark {
namespace {

QString settingsFilter()
{
    return NewRunPage::tr("Settings (*.json);;All files (*)");
}

} // namespace

NewRunPage::NewRunPage(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_form(new SettingsForm(projectFolder())),
      m_check(new RunCheck(document, [this] { return m_form->settings(); })),
      m_start(makeButton("start", {}, guarded(tr("Start Training"), &NewRunPage::createRun)))
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumWidth(letterWidth(this) * 62);
    m_form->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        makeButton("loadSettings", tr("&Load Settings…"), guarded(tr("Load Settings"), &NewRunPage::loadSettings)));
    buttons->addWidget(
        makeButton("saveSettings", tr("S&ave Settings…"), guarded(tr("Save Settings"), &NewRunPage::saveSettings)));
    buttons->addWidget(
        makeButton("copyCommand", tr("Copy Co&mmand"), guarded(tr("Copy Command"), &NewRunPage::copyCommand)));
    buttons->addStretch();
    buttons->addWidget(m_start);
    setFocusProxy(m_start);

    auto* grid = new QGridLayout(this);
    grid->addWidget(scroller, 0, 0);
    grid->addWidget(m_check, 0, 1);
    grid->addLayout(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);

    connect(m_form, &SettingsForm::changed, m_check, &RunCheck::checkSoon);
    connect(m_form, &SettingsForm::scenePreviewWanted, this, guarded(tr("Preview Scenes"), &NewRunPage::previewScenes));
    connect(m_check, &RunCheck::checked, m_start, [this] { m_start->setEnabled(!m_check->hasObstacle()); });
    setBusy(false);
}

// A dialog takes note of its default button only once the button is in it.
void NewRunPage::showEvent(QShowEvent* /*event*/)
{
    m_start->setDefault(true);
}

void NewRunPage::setSettings(const RunSettings& settings)
{
    m_form->setSettings(settings);
}

void NewRunPage::setBusy(bool isAnotherRunning)
{
    m_start->setText(isAnotherRunning ? tr("Add to &Queue") : tr("&Start Training"));
}

std::function<void()> NewRunPage::guarded(const QString& title, void (NewRunPage::*action)())
{
    return [this, title, action] {
        try {
            (this->*action)();
        } catch (const Error& error) {
            showMessages(this, title, {error.message()});
        }
    };
}

QString NewRunPage::projectFolder() const
{
    return QFileInfo(m_document.project().path()).absolutePath();
}

void NewRunPage::createRun()
{
    emit runCreated(queueRun(modelFolder(m_document.project().path()), m_form->runName(), m_form->settings()));
}

void NewRunPage::loadSettings()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Load Settings"), projectFolder(), settingsFilter());
    if (path.isEmpty())
        return;
    m_form->setSettings(readSettingsFile(path));
    emit message(tr("Loaded %1.").arg(path));
}

void NewRunPage::saveSettings()
{
    const RunSettings settings = m_form->settings();
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Save Settings"), QDir(projectFolder()).filePath(m_form->runName() + ".json"), settingsFilter());
    if (path.isEmpty())
        return;
    // A slip in the file dialog must not replace the project or a recording.
    if (QFileInfo::exists(path))
        readSettingsFile(path);
    writeSettingsFile(settings, path);
    emit message(tr("Saved %1.").arg(path));
}

void NewRunPage::copyCommand()
{
    const QString project = QFileInfo(m_document.project().path()).absoluteFilePath();
    const QString folder = modelFolder(project);
    QDir(folder).mkpath(".");
    const QString line =
        shellLine(QStringList{"earmark", "train", project, "-o", newModelPath(folder, m_form->runName())} +
                  optionsFor(m_form->settings()));
    QApplication::clipboard()->setText(line);
    emit message(tr("Copied: %1").arg(line));
}

void NewRunPage::previewScenes()
{
    const RunSettings settings = m_form->settings();
    const Architecture architecture = settings.architecture();
    ScenePreview(
        {settings.sources.isEmpty() ? m_document.project().path() : settings.sources, settings.backgrounds},
        {.seconds = static_cast<double>(architecture.chunkFrames) / architecture.frameRate, .snr = settings.snr},
        architecture.sampleRate, settings.seed, this)
        .exec();
}

} // namespace earmark
