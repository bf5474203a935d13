#include "training/training_dialog.h"

#include "jobs/messages.h"
#include "jobs/progress_line.h"
#include "training/new_run_page.h"
#include "training/runs_page.h"
#include "widgets/buttons.h"
#include "widgets/window_size.h"

#include <QGridLayout>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTabWidget>

namespace earmark {
namespace {

QString nameOf(const QString& modelPath)
{
    return QFileInfo(modelPath).completeBaseName();
}

} // namespace

TrainingDialog::TrainingDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      m_queue(document),
      m_newRun(new NewRunPage(document)),
      m_runs(new RunsPage(document, m_queue)),
      m_tabs(new QTabWidget),
      m_progress(new ProgressLine),
      m_status(makePlainLabel()),
      m_stop(makeButton("stop", {}, [this] { m_queue.job().isStopping() ? m_queue.kill() : m_queue.stop(); }))
{
    setWindowTitle(tr("Training"));
    m_tabs->addTab(m_newRun, tr("&New Run"));
    m_tabs->addTab(m_runs, tr("&Runs and Models"));
    m_status->setObjectName("status");
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the dialog.
    m_status->setMinimumWidth(1);
    // A stray Enter must not stop a run.
    m_stop->setAutoDefault(false);

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_tabs, 0, 0, 1, 2);
    // Not on the right, where it would appear under the pointer that has just pressed Start.
    auto* running = new QHBoxLayout;
    running->addWidget(m_stop);
    running->addWidget(m_progress, 1);
    layout->addLayout(running, 1, 0, 1, 2);
    layout->addWidget(m_status, 2, 0);
    layout->addWidget(makeButton("close", tr("Close"), [this] { reject(); }), 2, 1, Qt::AlignBottom);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    resize(1000, 680);
    fitToScreen(*this);

    connectPages();
    connectQueue();
    showState();
}

void TrainingDialog::connectPages()
{
    connect(m_newRun, &NewRunPage::runCreated, this, [this](const QString& modelPath) {
        m_lastMessage.clear();
        m_queue.add(modelPath);
        m_runs->select(modelPath);
        showPage(m_runs);
    });
    connect(m_newRun, &NewRunPage::message, this, [this](const QString& text) {
        m_lastMessage = text;
        showState();
    });
    connect(m_runs, &RunsPage::settingsWanted, this, [this](const RunSettings& settings) {
        m_newRun->setSettings(settings);
        showPage(m_newRun);
    });
    connect(m_runs, &RunsPage::analysisWanted, this, &TrainingDialog::analysisWanted);
    connect(m_runs, &RunsPage::pseudoLabelsWanted, this, &TrainingDialog::pseudoLabelsWanted);
}

void TrainingDialog::connectQueue()
{
    connect(&m_queue, &RunQueue::changed, this, &TrainingDialog::showState);
    connect(&m_queue, &RunQueue::ended, this, &TrainingDialog::showEnd);
    connect(&m_queue, &RunQueue::started, this, [this] {
        m_stage.clear();
        m_progress->setProgress(tr("Starting"), 0);
    });
    connect(&m_queue.job(), &ChildJob::progressed, m_progress, &ProgressLine::setProgress);
    connect(&m_queue.job(), &ChildJob::stageBegan, this, [this](int index, int count, const QString& title) {
        m_stage = count > 1 ? tr("Stage %1 of %2: %3.").arg(index + 1).arg(count).arg(title) : QString();
        showState();
    });
}

void TrainingDialog::showNewRun()
{
    showPage(m_newRun);
}

void TrainingDialog::showRuns()
{
    if (isTraining())
        m_runs->select(m_queue.current());
    showPage(m_runs);
}

void TrainingDialog::showPage(QWidget* page)
{
    m_tabs->setCurrentWidget(page);
    show();
    activateWindow();
    page->setFocus();
}

void TrainingDialog::showEnd(const QString& modelPath, const QString& message, bool hasFailed)
{
    const QString brief = QString(message).remove(QFileInfo(modelPath).path() + '/');
    if (hasFailed)
        m_lastMessage = tr("“%1” failed: %2").arg(nameOf(modelPath), brief);
    else
        m_lastMessage = brief.isEmpty() ? tr("“%1” was stopped.").arg(nameOf(modelPath)) : brief;

    if (hasFailed && !isVisible()) {
        m_runs->select(modelPath);
        showPage(m_runs);
    }
}

QString TrainingDialog::activity() const
{
    if (!isTraining())
        return {};
    const QString name = nameOf(m_queue.current());
    if (m_queue.job().isStopping())
        return tr("“%1” is saving its best model and a checkpoint…").arg(name);
    const QString queued = m_queue.waiting().isEmpty() ? tr("You can close this dialog and go on labelling.")
                                                       : tr("Queued after it: %1.").arg(m_queue.waiting().size());
    return (tr("Training “%1”.").arg(name) + ' ' + m_stage).trimmed() + ' ' + queued;
}

void TrainingDialog::showState()
{
    m_status->setText((m_lastMessage + '\n' + activity()).trimmed());
    m_stop->setText(m_queue.job().isStopping() ? tr("Stop N&ow") : tr("St&op and Keep Best"));
    m_stop->setToolTip(m_queue.job().isStopping() ? tr("Ends the run at once. It can go on from its last checkpoint.")
                                                  : tr("The run can be resumed later."));
    m_stop->setVisible(isTraining());
    m_progress->setVisible(isTraining());
    m_newRun->setBusy(isTraining());
    emit stateChanged();
}

bool TrainingDialog::stopForClosing()
{
    if (!isTraining())
        return true;
    const QString title = tr("Close the Project");
    if (QMessageBox::question(parentWidget(), title,
                              tr("A model is still training. Stop it and close? It can be resumed later, and queued "
                                 "runs are kept.")) != QMessageBox::Yes)
        return false;

    m_queue.clearWaiting();
    if (isTraining()) {
        QProgressDialog waiting(tr("Saving the run…"), tr("Stop Now"), 0, 0, parentWidget());
        waiting.setWindowTitle(title);
        connect(&m_queue, &RunQueue::ended, &waiting, &QDialog::accept);
        m_queue.stop();
        waiting.exec();
        m_queue.kill();
    }
    return true;
}

} // namespace earmark
