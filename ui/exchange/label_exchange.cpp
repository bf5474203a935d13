#include "exchange/label_exchange.h"

#include "base/without_notes.h"
#include "document/long_edit.h"
#include "exchange/export_dialog.h"
#include "exchange/import_dialog.h"
#include "jobs/thread_job.h"
#include "labels/file_names.h"
#include "workflows/export_formats.h"
#include "workflows/recording_files.h"

#include <QFileDialog>

namespace earmark {
namespace {

std::optional<ImportChoices> askForChoices(const Document& document, const ImportInput& input, QWidget* parent)
{
    ImportDialog dialog(document.project().path(), input, document.recording(), parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choices()) : std::nullopt;
}

QString askForTarget(const Document& document, const ExportDialog& dialog, QWidget* parent)
{
    const QFileInfo project(document.project().path());
    QString name = project.completeBaseName() + '-' + dialog.format();
    if (dialog.needsFolder())
        return QFileDialog::getSaveFileName(parent, QObject::tr("Name a Folder for the Label Files"),
                                            project.dir().filePath(name));
    // A file that names no audio finds its recording again by its own name.
    if (!dialog.scope().recordings.empty())
        name = withoutExtension(QFileInfo(document.recording()->name).fileName());
    return QFileDialog::getSaveFileName(parent, QObject::tr("Export Labels"),
                                        project.dir().filePath(name + '.' + labelFormatExtension(dialog.format())));
}

} // namespace

QString importLabelsInteractively(Document& document, QStringList paths, QWidget* parent)
{
    const QString title = QObject::tr("Import Labels");
    const QString projectPath = document.project().path();
    if (paths.isEmpty())
        paths = QFileDialog::getOpenFileNames(parent, title, QFileInfo(projectPath).path());
    ImportInput input;
    const auto read = [&](Reporter& reporter) { input = readImportInput(Project::open(projectPath), paths, reporter); };
    if (paths.isEmpty() || !runWithProgress(parent, title, read))
        return {};

    const std::optional<ImportChoices> choices = askForChoices(document, input, parent);
    ImportSummary summary;
    const auto apply = [&](Reporter& reporter) {
        Project project = Project::open(projectPath);
        summary = applyImport(project, input, *choices, reporter);
    };
    if (!choices || !runWithProgress(parent, title, apply))
        return {};
    document.recordApplied(summary.applied, title);
    return describe(summary);
}

QString addClassFoldersInteractively(Document& document, QWidget* parent)
{
    const QString folder =
        QFileDialog::getExistingDirectory(parent, QObject::tr("Choose a Folder That Has a Folder for Each Class"),
                                          QFileInfo(document.project().path()).path());
    AddSummary summary;
    const auto add = [&](const Project& project, Reporter& reporter) {
        summary = addRecordings(project.path(), {folder}, {.tagsByFolder = true}, reporter);
        return summary.applied;
    };
    if (folder.isEmpty() || !performLongEdit(document, parent, QObject::tr("Add and Tag by Folder"), add))
        return {};
    return describe(summary);
}

QString exportLabelsInteractively(const Document& document, QWidget* parent)
{
    ExportDialog dialog(document, parent);
    const QString target = dialog.exec() == QDialog::Accepted ? askForTarget(document, dialog, parent) : QString();
    QString counts;
    const auto write = [&, path = document.project().path(), format = dialog.format(),
                        scope = dialog.scope()](Reporter& reporter) {
        WithoutNotes quiet(reporter);
        counts = describe(exportLabels(Project::open(path), format, target, quiet, scope));
    };
    if (target.isEmpty() || !runWithProgress(parent, QObject::tr("Export Labels"), write))
        return {};
    return QObject::tr("Exported to %1. %2").arg(QFileInfo(target).fileName(), counts);
}

} // namespace earmark
