#include "detection/detection_dialog.h"

#include "base/error.h"
#include "batch/proposals.h"
#include "detection/detection_form.h"
#include "detection/detection_view.h"
#include "document/long_edit.h"
#include "jobs/messages.h"
#include "jobs/progress_line.h"
#include "labels/output_folder.h"
#include "widgets/window_size.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QUrl>
#include <QVBoxLayout>

namespace earmark {

void DetectionDialog::present(Document& document, QWidget* parent)
{
    auto* dialog = parent->findChild<DetectionDialog*>();
    dialog = dialog != nullptr ? dialog : new DetectionDialog(document, parent);
    dialog->m_form->chooseModel();
    bringToFront(*dialog);
}

DetectionDialog::DetectionDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_form(new DetectionForm(document)),
      m_view(new DetectionView),
      m_progress(new ProgressLine),
      m_message(makePlainLabel())
{
    setWindowTitle(tr("Detect in Folders"));
    m_message->setObjectName("message");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_showFiles = buttons->addButton(tr("Show &Files"), QDialogButtonBox::ActionRole);
    m_review = buttons->addButton(tr("Load as &Proposals"), QDialogButtonBox::ActionRole);
    m_review->setObjectName("review");
    m_review->setToolTip(tr("Adds the recordings with events to this project, for you to review them."));
    m_detect = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    m_detect->setObjectName("detect");

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_form);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_message);
    layout->addWidget(buttons);
    m_detect->setDefault(true);
    resize(1200, 760);
    fitToScreen(*this);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_detect, &QPushButton::clicked, this, [this] { m_job.isRunning() ? stop() : start(); });
    connect(m_review, &QPushButton::clicked, this, &DetectionDialog::review);
    connect(m_showFiles, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_form->resultsFolder())); });
    connect(m_view, &DetectionView::changed, this, [this] { showState(m_message->text()); });
    connect(&m_job, &ChildJob::progressed, m_progress, &ProgressLine::setProgress);
    connect(&m_job, &ChildJob::noted, this, [this](const QString& note) { m_notes.append(note); });
    connect(&m_job, &ChildJob::finished, this, &DetectionDialog::finish);
    m_view->load(m_form->labelPath(), m_form->clockOffsetHours(),
                 tr("Detect runs the model on every recording. Files that it has finished before are not repeated."));
}

void DetectionDialog::start()
{
    try {
        const QStringList arguments = m_form->arguments();
        makeFolder(m_form->resultsFolder());
        m_job.start(arguments);
    } catch (const Error& error) {
        showState(error.message());
        return;
    }
    m_form->remember(DetectionForm::Batch::Unfinished);
    m_notes.clear();
    m_progress->setProgress(tr("Starting"), 0);
    m_view->showHint(tr("The results follow when all files are done."));
    showState(tr("You can close this dialog and work on. If you stop or quit, finished files are kept."));
}

void DetectionDialog::stop()
{
    m_job.cancel();
    m_view->showHint(tr("The detection was stopped. Detect goes on where it left off."));
    showState({});
}

// Files that could not be read are errors too, but then there are results.
void DetectionDialog::finish(const QStringList& errors, const QByteArray& output)
{
    constexpr qsizetype mostNotes = 2;
    if (output.isEmpty()) {
        m_view->showHint(tr("The detection has failed: %1").arg(errors.value(errors.size() - 1)));
    } else {
        m_form->remember(DetectionForm::Batch::Ended);
        m_view->load(m_form->labelPath(), m_form->clockOffsetHours(), tr("The results cannot be read."));
    }
    showState((QStringList(QString::fromUtf8(output).trimmed()) + m_notes.last(std::min(m_notes.size(), mostNotes)))
                  .join('\n')
                  .trimmed());
    show();
}

void DetectionDialog::review()
{
    QString report;
    const auto load = [&, results = m_view->results()](const Project& project, Reporter& reporter) {
        const ImportSummary summary = loadAsProposals(*results, project.path(), reporter);
        report = describe(summary);
        return summary.applied;
    };
    if (performLongEdit(m_document, this, tr("Load as Proposals"), load))
        showState(report);
}

void DetectionDialog::showState(const QString& message)
{
    m_message->setText(message);
    m_message->setVisible(!message.isEmpty());
    m_progress->setVisible(m_job.isRunning());
    m_form->setEnabled(!m_job.isRunning());
    m_detect->setText(m_job.isRunning() ? tr("&Stop") : tr("&Detect"));
    m_review->setEnabled(m_view->results() != nullptr && m_view->results()->eventCount() > 0);
    m_showFiles->setEnabled(QFileInfo::exists(m_form->resultsFolder()));
}

} // namespace earmark
