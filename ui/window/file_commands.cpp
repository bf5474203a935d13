#include "window/file_commands.h"

#include "audio/audio_files.h"
#include "document/long_edit.h"
#include "exchange/label_exchange.h"
#include "jobs/file_dialogs.h"
#include "jobs/thread_job.h"
#include "model/model_file.h"
#include "training/model_choice.h"
#include "window/launcher.h"
#include "workflows/model_classes.h"
#include "workflows/output_paths.h"
#include "workflows/recording_files.h"

#include <QFileDialog>

namespace earmark {

QStringList askForRecordings(QWidget* parent, const QString& folder)
{
    const QString filter = QObject::tr("Audio and video (*.%1);;All files (*)").arg(audioExtensions().join(" *."));
    return QFileDialog::getOpenFileNames(parent, QObject::tr("Choose Recordings"), folder, filter, nullptr,
                                         QFileDialog::HideNameFilterDetails);
}

FileCommands::FileCommands(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_window(window)
{
}

QString FileCommands::folder() const
{
    return QFileInfo(m_document.project().path()).absolutePath();
}

void FileCommands::addRecordings()
{
    add(askForRecordings(m_window, folder()));
}

void FileCommands::addFolder()
{
    if (const QString chosen = QFileDialog::getExistingDirectory(m_window, tr("Add a Folder of Recordings"), folder());
        !chosen.isEmpty())
        add({chosen});
}

void FileCommands::add(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    AddSummary summary;
    const auto work = [&](Project& project, Reporter& reporter) {
        summary = earmark::addRecordings(project.path(), paths, {.mayBeProvisional = true}, reporter);
        return summary.applied;
    };
    if (performLongEdit(m_document, m_window, tr("Add Recordings"), work))
        emit message(describe(summary));
}

void FileCommands::locateAudio()
{
    const QString chosen = QFileDialog::getExistingDirectory(m_window, tr("Choose a Folder to Search"), folder());
    if (chosen.isEmpty())
        return;
    performLongEdit(m_document, m_window, tr("Locate Audio"), [&](Project& project, Reporter& reporter) {
        Edit applied = relinkFrom(project, chosen, reporter);
        reporter.note(
            tr("Missing recordings found in %1: %2.").arg(chosen, QString::number(applied.added.recordings.size())));
        return applied;
    });
}

void FileCommands::takeDropped(const QStringList& paths)
{
    QStringList audio;
    QStringList labels;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        if (file.isDir() || audioExtensions().contains(file.suffix().toLower()))
            audio.append(path);
        else if (file.suffix() == "earmark")
            openPaths({path}, m_window);
        else
            labels.append(path);
    }
    add(audio);
    if (!labels.isEmpty())
        emit message(importLabelsInteractively(m_document, labels, m_window));
}

void FileCommands::importLabels()
{
    emit message(importLabelsInteractively(m_document, {}, m_window));
}

void FileCommands::importLabelFolder()
{
    if (const QString chosen = QFileDialog::getExistingDirectory(m_window, tr("Import a Folder of Labels"), folder());
        !chosen.isEmpty())
        emit message(importLabelsInteractively(m_document, {chosen}, m_window));
}

void FileCommands::exportLabels()
{
    emit message(exportLabelsInteractively(m_document, m_window));
}

void FileCommands::useModel()
{
    if (const QString model = askForModel(m_window, folder()); !model.isEmpty())
        activateModel(m_document, m_window, model);
}

void FileCommands::saveModelWithThresholds()
{
    const QFileInfo source(m_document.activeModelPath());
    const QString target = QFileDialog::getSaveFileName(
        m_window, tr("Save Model"), source.dir().filePath(source.completeBaseName() + "-adjusted.safetensors"));
    if (target.isEmpty())
        return;
    const auto work = [&, classes = m_document.classes()](Reporter&) {
        requireModelOutput(target);
        Model model = readModel(source.filePath());
        model.info.postProcessing = adjustedPostProcessing(model.info, classes);
        writeModel(model, target);
    };
    if (runWithProgress(m_window, tr("Save Model"), work))
        emit message(tr("Saved %1.").arg(target));
}

} // namespace earmark
