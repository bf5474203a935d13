#include "exchange/label_exchange.h"

#include "exchange/import_dialog.h"
#include "jobs/thread_job.h"
#include "labels/label_files.h"
#include "workflows/label_export.h"

#include <QFileDialog>
#include <QInputDialog>

namespace earmark {

QString importLabelsInteractively(Document& document, QStringList paths, QWidget* parent)
{
    if (paths.isEmpty())
        paths = QFileDialog::getOpenFileNames(parent, QObject::tr("Import Labels"),
                                              QFileInfo(document.project().path()).path());
    if (paths.isEmpty())
        return {};
    ImportDialog dialog(paths, document.recording(), parent);
    if (dialog.exec() != QDialog::Accepted)
        return {};

    ImportSummary summary;
    const auto work = [&, path = document.project().path(), options = dialog.options()](Reporter& reporter) {
        Project project = Project::open(path);
        summary = earmark::importLabels(project, paths, options, reporter);
    };
    if (runWithProgress(parent, QObject::tr("Import Labels"), work)) {
        document.recordApplied(summary.applied, QObject::tr("Import Labels"));
        return (describe(summary));
    }
    return {};
}

QString exportLabelsInteractively(const Document& document, QWidget* parent)
{
    bool isChosen = false;
    const QString format = QInputDialog::getItem(parent, QObject::tr("Export Labels"), QObject::tr("Format:"),
                                                 labelFormatNames(), 0, false, &isChosen);
    const QString name = QFileInfo(document.project().path()).completeBaseName() + '-' + format + ".txt";
    const QString target = isChosen
                               ? QFileDialog::getSaveFileName(parent, QObject::tr("Export Labels"),
                                                              QFileInfo(document.project().path()).path() + '/' + name)
                               : QString();
    if (target.isEmpty())
        return {};

    std::int64_t events = 0;
    const auto work = [&, path = document.project().path()](Reporter& reporter) {
        events = earmark::exportLabels(Project::open(path), format, target, reporter);
    };
    if (runWithProgress(parent, QObject::tr("Export Labels"), work))
        return (QObject::tr("Events exported: %1.").arg(events));
    return {};
}

} // namespace earmark
