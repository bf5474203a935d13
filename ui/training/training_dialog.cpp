#include "training/training_dialog.h"

#include "base/files.h"
#include "jobs/messages.h"
#include "jobs/progress_line.h"
#include "runs/run_settings.h"
#include "training/curve_plot.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace earmark {
namespace {

QSpinBox* makeSpinBox(const char* name, int lowest, int highest, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(lowest, highest);
    box->setValue(value);
    return box;
}

} // namespace

TrainingDialog::TrainingDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_network(new QComboBox),
      m_steps(makeSpinBox("steps", 0, mostTrainingSteps, 0)),
      m_batchSize(makeSpinBox("batchSize", 1, largestBatch, RunSettings().batchSize)),
      m_seed(makeSpinBox("seed", 0, std::numeric_limits<int>::max(), 0)),
      m_device(new QComboBox),
      m_settings(makeSettings()),
      m_plot(new CurvePlot),
      m_progress(new ProgressLine),
      m_status(makePlainLabel())
{
    setWindowTitle(tr("Train a Model"));
    m_status->setObjectName("status");
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* buttons = new QDialogButtonBox;
    m_start = buttons->addButton(tr("&Start Training"), QDialogButtonBox::ActionRole);
    m_cancel = buttons->addButton(tr("Cancel &Run"), QDialogButtonBox::ActionRole);
    m_close = buttons->addButton(QDialogButtonBox::Close);
    m_start->setObjectName("start");
    m_cancel->setObjectName("cancel");

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_settings, 0, 0, Qt::AlignTop);
    layout->addWidget(m_plot, 0, 1);
    layout->addWidget(m_progress, 1, 0, 1, 2);
    layout->addWidget(m_status, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(1, 1);
    resize(860, 500);

    connect(m_start, &QPushButton::clicked, this, &TrainingDialog::start);
    connect(m_cancel, &QPushButton::clicked, this, &TrainingDialog::cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_job, &ChildJob::progressed, m_progress, &ProgressLine::setProgress);
    connect(&m_job, &ChildJob::stepped, m_plot, &CurvePlot::addStep);
    connect(&m_job, &ChildJob::validated, m_plot, &CurvePlot::addValidation);
    connect(&m_job, &ChildJob::finished, this, &TrainingDialog::finish);
    connect(&m_job, &ChildJob::noted, this, [this](const QString& note) {
        m_notes.append(note);
        m_status->setText(m_notes.join('\n'));
    });
    showState(tr("The model learns from the events and the checked time of the training split. "
                 "Its curves appear here as it trains."));
}

QWidget* TrainingDialog::makeSettings()
{
    m_network->addItems(networkNames());
    m_steps->setSpecialValueText(tr("Automatic"));
    m_steps->setSingleStep(50);
    m_steps->setToolTip(tr("At most. Automatic grows with the labelled audio."));
    m_seed->setToolTip(tr("The same labels, settings and seed give the same model."));
    m_device->addItem(tr("Automatic"), "auto");
    m_device->addItem(tr("Processor"), "cpu");
    m_device->addItem(tr("GPU (CUDA)"), "cuda");

    auto* settings = new QWidget;
    auto* form = new QFormLayout(settings);
    form->setContentsMargins({});
    form->addRow(tr("&Network:"), m_network);
    form->addRow(tr("S&teps:"), m_steps);
    form->addRow(tr("&Batch size:"), m_batchSize);
    form->addRow(tr("S&eed:"), m_seed);
    form->addRow(tr("&Device:"), m_device);
    return settings;
}

/// Each run gets a new file, so that no model is lost.
QString TrainingDialog::nextModelPath() const
{
    const QFileInfo project(m_document.project().path());
    const QDir folder(project.absoluteDir().filePath(project.completeBaseName() + "-models"));
    folder.mkpath(".");
    return firstFreePath(folder.filePath(m_network->currentText()), ".safetensors");
}

void TrainingDialog::start()
{
    m_notes.clear();
    m_plot->clear();
    m_progress->setProgress(tr("Starting"), 0);
    QStringList arguments = {"train", m_document.project().path(), "-o", nextModelPath()};
    arguments << "--model" << m_network->currentText() << "--device" << m_device->currentData().toString();
    arguments << "--batch-size" << QString::number(m_batchSize->value()) << "--seed"
              << QString::number(m_seed->value());
    if (m_steps->value() > 0)
        arguments << "--steps" << QString::number(m_steps->value());
    m_job.start(arguments);
    if (isTraining())
        showState(tr("You can go on labelling meanwhile. Closing this dialog does not stop the run."));
}

void TrainingDialog::cancel()
{
    m_job.cancel();
    m_document.refresh();
    showState(tr("The run was cancelled."));
}

void TrainingDialog::finish(const QStringList& errors, const QByteArray& output)
{
    m_document.refresh();
    const QString result =
        errors.isEmpty() ? QString::fromUtf8(output).trimmed() : tr("Training failed: %1").arg(errors.join('\n'));
    showState((QStringList{result} + m_notes).join('\n'));
    if (!errors.isEmpty())
        show();
    m_close->setFocus();
}

void TrainingDialog::showState(const QString& status)
{
    m_status->setText(status);
    m_settings->setEnabled(!isTraining());
    m_start->setEnabled(!isTraining());
    m_cancel->setEnabled(isTraining());
    m_progress->setVisible(isTraining());
    // Never the cancel button, which a stray Enter would press.
    (isTraining() ? m_close : m_start)->setFocus();
    emit stateChanged();
}

} // namespace earmark
