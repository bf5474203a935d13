#include "window/guide_bar.h"

#include "jobs/messages.h"
#include "review/prediction_loader.h"
#include "training/training_dialog.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPushButton>

namespace earmark {

GuideBar::GuideBar(Document& document, const PredictionLoader& predictions, const TrainingDialog& training,
                   QAction* train, QAction* locateAudio, QWidget* parent)
    : QFrame(parent),
      m_document(document),
      m_predictions(predictions),
      m_training(training),
      m_advice(makePlainLabel()),
      m_next(new QPushButton(tr("Next Unchecked Recording"))),
      m_train(new QPushButton)
{
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_advice->setObjectName("advice");
    m_train->setObjectName("openTraining");
    m_next->setObjectName("nextUnchecked");
    // Room for two lines, so that the timeline does not jump under the pointer when the advice changes.
    m_advice->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 6, 4);
    layout->addWidget(m_advice, 1);
    auto* locate = new QPushButton(locateAudio->iconText());
    connect(locate, &QPushButton::clicked, locateAudio, &QAction::trigger);
    connect(locateAudio, &QAction::enabledChanged, locate, &QWidget::setVisible);
    locate->hide();
    for (QPushButton* button : {locate, m_next, m_train}) {
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }

    connect(m_next, &QPushButton::clicked, this, [this] { m_document.showRecording(nextUncheckedRecording()); });
    connect(m_train, &QPushButton::clicked, train, &QAction::trigger);
    for (const auto change :
         {&Document::currentRecordingChanged, &Document::labelsChanged, &Document::predictionChanged})
        connect(&document, change, this, &GuideBar::refresh);
    connect(&predictions, &PredictionLoader::stateChanged, this, &GuideBar::refresh);
    connect(&training, &TrainingDialog::stateChanged, this, &GuideBar::refresh);
    refresh();
}

Id GuideBar::nextUncheckedRecording() const
{
    const auto& recordings = m_document.recordings();
    const Recording* current = m_document.recording();
    for (std::size_t step = 1; current != nullptr && step < recordings.size(); ++step) {
        const Id id = recordings[(current - recordings.data() + step) % recordings.size()].id;
        if (m_document.progressOf(id).checkedFraction < 1)
            return id;
    }
    return 0;
}

QString GuideBar::advice() const
{
    const Recording* recording = m_document.recording();
    if (recording == nullptr)
        return tr("Start by dropping recordings on this window, or add them from the File menu.");
    if (!m_predictions.problem().isEmpty())
        return tr("No predictions. %1").arg(m_predictions.problem());
    if (m_document.classes().empty())
        return tr("Add a class for each kind of sound that you are looking for, or import labels from the File menu.");

    const bool isChecked = m_document.progressOf(recording->id).checkedFraction == 1;
    if (!m_predictions.model()) {
        if (m_training.isTraining())
            return tr("A model is training. Its predictions will appear in the lanes.");
        return isChecked
                   ? tr("This recording is fully labelled. Train a model to have it propose events in the others.")
                   : tr("Drag in a lane to label a sound. Where all sounds are labelled, press C to mark the time "
                        "as checked. Then train a model.");
    }
    if (m_document.prediction().scores.empty())
        return m_predictions.isWaiting() ? tr("The model is listening to this recording…") : QString();
    if (const auto open = std::ranges::count(m_document.prediction().proposals, true, &Proposal::isOpen); open > 0)
        return tr("Proposals to review: %1. N selects the next one, Space plays it, A accepts and R rejects it. "
                  "Then train again.")
                   .arg(open) +
               ' ' + m_reviewHint;
    return isChecked ? tr("This recording is fully checked. Review another, or train again to use your corrections.")
                     : tr("No proposal is open. Draw what the model missed, press C to mark the time as checked, and "
                          "train again.");
}

void GuideBar::refresh()
{
    m_advice->setText(advice());
    m_next->setEnabled(nextUncheckedRecording() != 0);
    if (m_training.isTraining())
        m_train->setText(tr("Show Training…"));
    else
        m_train->setText(m_predictions.model() ? tr("Train Again…") : tr("Train…"));
}

} // namespace earmark
