#include "comparison/comparison_dialog.h"

#include "comparison/comparison_form.h"
#include "comparison/comparison_view.h"
#include "jobs/messages.h"
#include "jobs/progress_line.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QUrl>
#include <QVBoxLayout>

namespace earmark {
namespace {

QString folderFor(const Project& project)
{
    const QFileInfo file(project.path());
    return file.absoluteDir().filePath(file.completeBaseName() + "-comparison");
}

} // namespace

ComparisonDialog::ComparisonDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_folder(folderFor(document.project())),
      m_form(new ComparisonForm),
      m_view(new ComparisonView),
      m_progress(new ProgressLine),
      m_message(makePlainLabel())
{
    setWindowTitle(tr("Compare Recipes"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_openFolder = buttons->addButton(tr("Show &Files"), QDialogButtonBox::ActionRole);
    m_compare = buttons->addButton(QString(), QDialogButtonBox::ActionRole);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_form);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_message);
    layout->addWidget(buttons);
    m_compare->setDefault(true);
    resize(1100, 680);

    connect(buttons, &QDialogButtonBox::rejected, this, &ComparisonDialog::reject);
    connect(m_compare, &QPushButton::clicked, this, [this] { m_job.isRunning() ? stop() : start(); });
    connect(m_openFolder, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_folder)); });
    connect(&m_job, &ChildJob::progressed, m_progress, &ProgressLine::setProgress);
    connect(&m_job, &ChildJob::noted, this, [this](const QString& note) { m_notes.append(note); });
    connect(&m_job, &ChildJob::finished, this, &ComparisonDialog::finish);
    showState(m_view->load(m_folder) ? tr("This is the last comparison of this project.") : QString());
}

void ComparisonDialog::reject()
{
    if (m_job.isRunning())
        stop();
    QDialog::reject();
}

void ComparisonDialog::start()
{
    if (!m_form->hasRecipes()) {
        showState(tr("Tick at least one recipe."));
        return;
    }
    m_notes.clear();
    m_progress->setProgress(tr("Starting"), 0);
    m_job.start(QStringList{"compare", m_document.project().path(), "--output", m_folder} + m_form->arguments());
    m_view->showHint(tr("The table and the figure follow when all runs have ended."));
    showState(tr("The active model stays as it is. If you stop, finished runs are kept."));
}

void ComparisonDialog::stop()
{
    m_job.cancel();
    m_view->showHint(tr("The comparison was stopped. Compare goes on where it left off."));
    showState({});
}

void ComparisonDialog::finish(const QStringList& errors)
{
    // Where only some runs have failed, there is a new table of the others.
    if (m_view->hasNewer(m_folder) && m_view->load(m_folder)) {
        showState(tr("The table and the figure are saved in %1.").arg(m_folder));
    } else {
        m_view->showHint(tr("The comparison has failed."));
        showState(errors.value(0));
    }
    m_message->setToolTip(m_notes.isEmpty() ? QString() : asPlainToolTip(m_notes.join('\n')));
    if (!errors.isEmpty())
        showMessages(this, windowTitle(), errors, m_notes);
}

void ComparisonDialog::showState(const QString& message)
{
    m_message->setText(message);
    m_message->setVisible(!message.isEmpty());
    m_progress->setVisible(m_job.isRunning());
    m_form->setEnabled(!m_job.isRunning());
    m_compare->setText(m_job.isRunning() ? tr("&Stop") : tr("Co&mpare"));
    m_openFolder->setEnabled(QFileInfo::exists(m_folder));
}

} // namespace earmark
