#include "window/file_commands.h"

#include "audio/audio_files.h"
#include "exchange/label_exchange.h"
#include "jobs/thread_job.h"
#include "model/model_file.h"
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
    const auto work = [&, project = m_document.project().path()](Reporter& reporter) {
        summary = earmark::addRecordings(project, paths, {}, reporter);
    };
    if (runWithProgress(m_window, tr("Add Recordings"), work))
        emit message(describe(summary));
    m_document.refresh();
}

void FileCommands::importLabels()
{
    emit message(importLabelsInteractively(m_document, {}, m_window));
}

void FileCommands::exportLabels()
{
    emit message(exportLabelsInteractively(m_document, m_window));
}

void FileCommands::useModel()
{
    const QString model = QFileDialog::getOpenFileName(m_window, tr("Use a Model"), folder(),
                                                       tr("Models (*.safetensors);;All files (*)"));
    if (model.isEmpty())
        return;
    Edit applied;
    const auto work = [&, path = m_document.project().path()](Reporter&) {
        const QStringList classes = readModel(model).info.classes;
        Project project = Project::open(path);
        project.transaction([&] {
            applied = project.addMissingClasses(classes);
            project.setActiveModelPath(model);
        });
    };
    if (runWithProgress(m_window, tr("Use a Model"), work))
        m_document.recordApplied(applied, tr("Add the Model's Classes"));
    m_document.refresh();
}

} // namespace earmark
