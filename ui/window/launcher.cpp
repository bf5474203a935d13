#include "window/launcher.h"

#include "base/error.h"
#include "base/files.h"
#include "jobs/messages.h"
#include "jobs/thread_job.h"
#include "window/file_commands.h"
#include "window/guide_bar.h"
#include "window/project_window.h"
#include "workflows/default_project.h"
#include "workflows/demo_project.h"
#include "workflows/output_paths.h"
#include "workflows/recording_files.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace earmark {
namespace {

constexpr int mostRecentProjects = 6;
constexpr const char* recentKey = "recentProjects";

QDir projectsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Earmark";
}

QString projectFilter()
{
    return QObject::tr("Earmark projects (*.earmark)");
}

ProjectWindow* showProject(const QString& path, QWidget* parent, Project (*open)(const QString&) = Project::open)
{
    const QString fullPath = normalisedPath(path);
    ProjectWindow* window = nullptr;
    try {
        window = new ProjectWindow(open(fullPath));
    } catch (const Error& error) {
        showMessages(parent, QObject::tr("Open a Project"), {error.message()});
        return nullptr;
    }
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();

    QStringList recent = QStringList{fullPath} + recentProjects();
    recent.removeDuplicates();
    QSettings().setValue(recentKey, recent.mid(0, mostRecentProjects));
    return window;
}

} // namespace

ProjectWindow* openPaths(const QStringList& paths, QWidget* parent)
{
    if (paths.isEmpty())
        return nullptr;
    QString project;
    AddSummary summary;
    const auto work = [&](Reporter& reporter) {
        if (paths.size() == 1 && !QFileInfo(paths.front()).isDir() && isMeantAsProject(paths.front())) {
            project = paths.front();
            return;
        }
        projectsFolder().mkpath(".");
        const QString target = defaultProjectPath(paths.front(), projectsFolder());
        summary = addRecordings(target, paths, {.mayBeProvisional = true}, reporter);
        project = summary.firstRecording != 0 ? target : QString();
    };
    if (!runWithProgress(parent, QObject::tr("Open"), work) || project.isEmpty())
        return nullptr;
    ProjectWindow* window = showProject(project, parent);
    if (window != nullptr && summary.firstRecording != 0 && !QFileInfo(paths.front()).isDir())
        window->document().showRecording(summary.firstRecording);
    return window;
}

ProjectWindow* askToOpenRecordings(QWidget* parent)
{
    return openPaths(askForRecordings(parent, {}), parent);
}

ProjectWindow* askToOpenProject(QWidget* parent)
{
    const QString path =
        QFileDialog::getOpenFileName(parent, QObject::tr("Open a Project"), projectsFolder().path(), projectFilter());
    return path.isEmpty() ? nullptr : showProject(path, parent);
}

ProjectWindow* askToCreateProject(QWidget* parent)
{
    // An existing project is opened, never replaced.
    QFileDialog dialog(parent, QObject::tr("New Project"), {}, projectFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("earmark");
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    return dialog.exec() == QDialog::Accepted
               ? showProject(dialog.selectedFiles().front(), parent, Project::openOrCreate)
               : nullptr;
}

ProjectWindow* openDemo(QWidget* parent)
{
    const QString folder = firstFreePath(projectsFolder().filePath("Demo"), "");
    QString project;
    const auto work = [&](Reporter& reporter) { project = createDemoProject(folder, reporter); };
    ProjectWindow* window =
        runWithProgress(parent, QObject::tr("Demo Project"), work) ? showProject(project, parent) : nullptr;
    if (window != nullptr)
        window->guide().setReviewHint(QObject::tr("Look out for a wobbly whistle: it is not an alarm."));
    return window;
}

QStringList recentProjects()
{
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

} // namespace earmark
