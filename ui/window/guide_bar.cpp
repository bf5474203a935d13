#include "window/guide_bar.h"

#include "jobs/messages.h"
#include "review/passage_queue.h"
#include "review/quick_update.h"
#include "training/training_dialog.h"
#include "widgets/action_keys.h"
#include "widgets/actions.h"

#include <QEvent>
#include <QHBoxLayout>

namespace earmark {
namespace {

constexpr int passagesForFirstModel = 10;

} // namespace

GuideBar::GuideBar(Document& document, const PredictionLoader& predictions, const TrainingDialog& training,
                   const PassageQueue& queue, const QuickUpdate& update, QWidget* parent)
    : QFrame(parent),
      m_document(document),
      m_predictions(predictions),
      m_training(training),
      m_queue(queue),
      m_update(update),
      m_nextUnchecked(makeAction(this, "nextUnchecked", tr("Next &Unchecked Recording"), {tr("Ctrl+PgDown")},
                                 [this] { m_document.showRecording(nextUncheckedRecording()); })),
      m_advice(makePlainLabel()),
      m_review(makeActionButton(queue.findChild<QAction*>("reviewQueue"))),
      m_finish(makeActionButton(queue.findChild<QAction*>("finishPassage"))),
      m_quickUpdate(makeActionButton(update.updateAction())),
      m_train(new QPushButton)
{
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_advice->setObjectName("advice");
    m_train->setObjectName("openTraining");
    m_train->setFocusPolicy(Qt::TabFocus);
    // Room for two lines, so that the timeline does not jump under the pointer when the advice changes.
    m_advice->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 6, 4);
    layout->addWidget(m_advice, 1);
    auto* locateAudio = parent->findChild<QAction*>("locateAudio");
    QPushButton* locate = makeActionButton(locateAudio);
    connect(locateAudio, &QAction::enabledChanged, locate, &QWidget::setVisible);
    locate->hide();
    for (QPushButton* button : {locate, m_review, m_finish, m_quickUpdate, m_train})
        layout->addWidget(button);

    connect(m_train, &QPushButton::clicked, parent->findChild<QAction*>("train"), &QAction::trigger);
    for (const auto change :
         {&Document::currentRecordingChanged, &Document::labelsChanged, &Document::predictionChanged})
        connect(&document, change, this, &GuideBar::refresh);
    connect(&predictions, &PredictionLoader::stateChanged, this, &GuideBar::refresh);
    connect(&training, &TrainingDialog::stateChanged, this, &GuideBar::refresh);
    connect(&queue, &PassageQueue::changed, this, &GuideBar::refresh);
    connect(&update, &QuickUpdate::stateChanged, this, &GuideBar::refresh);
}

/// The window's actions get their keys after the bar is made, and a person changes them in another window.
bool GuideBar::event(QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        refresh();
    return QFrame::event(event);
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

QString GuideBar::key(const char* actionName) const
{
    return keyOf(window(), actionName);
}

QString GuideBar::advice() const
{
    if (m_document.recording() == nullptr)
        return tr("Start by dropping recordings on this window, or add them from the File menu.");
    if (m_update.isRunning())
        return tr("The model is being updated. You can go on meanwhile.");
    if (!m_predictions.problem().isEmpty())
        return tr("No predictions. %1").arg(m_predictions.problem());
    if (m_predictions.isWaiting())
        return tr("The model is listening to this recording…");
    if (m_queue.isInPassage())
        return passageAdvice();
    if (m_queue.current())
        return tr("%1 goes back to the passage that you were reviewing, and %2 leaves the queue.")
            .arg(key("reviewQueue"), key("leaveQueue"));
    return recordingAdvice();
}

QString GuideBar::passageAdvice() const
{
    if (m_document.classes().empty())
        return tr("Drag over a sound in the marked passage, and press %1 to name it. If it has none that you want, "
                  "press %2 to skip it.")
            .arg(key("findClass"), key("skipPassage"));
    if (const auto open = m_queue.openProposalCount(); open > 0) {
        return tr("Proposals here: %1. %2 accepts, %3 rejects, a digit corrects the class, %4 skips.")
                   .arg(QLocale().toString(open), key("accept"), key("reject"), key("nextProposal")) +
               ' ' + m_reviewHint;
    }
    if (m_predictions.model())
        return tr("Draw what the model missed, and press %1 to finish the passage. %2 teaches the model your "
                  "corrections in seconds.")
            .arg(key("finishPassage"), key("quickUpdate"));
    if (m_queue.finishedCount() >= passagesForFirstModel && !m_training.isTraining())
        return tr("That is enough for a first model, which will then propose the labels: press %1. Or label on, and "
                  "finish each passage with %2.")
            .arg(key("train"), key("finishPassage"));
    return tr("Label every sound in the marked passage: drag, then press its digit or %1. %2 finishes the passage, "
              "and %3 finds similar sounds.")
        .arg(key("findClass"), key("finishPassage"), key("findSimilar"));
}

QString GuideBar::recordingAdvice() const
{
    if (m_document.classes().empty())
        return tr("Press %1, and the review queue picks varied passages for you to label. Or add a class and label "
                  "anywhere, or import labels from the File menu.")
            .arg(key("reviewQueue"));

    const bool isChecked = m_document.progressOf(m_document.recording()->id).checkedFraction == 1;
    if (!m_predictions.model()) {
        if (m_training.isTraining())
            return tr("A model is training. Its predictions will appear in the lanes.");
        return isChecked
                   ? tr("This recording is fully labelled. Train a model to have it propose events in the others.")
                   : tr("Drag in a lane to label a sound, and press %1 where all are labelled. Or press %2 to be led "
                        "through varied passages. Then train a model.")
                         .arg(key("markChecked"), key("reviewQueue"));
    }
    if (m_document.prediction().scores.empty())
        return {};
    if (const auto open = std::ranges::count(m_document.prediction().proposals, true, &Proposal::isOpen); open > 0)
        return tr("Proposals to review: %1. %2 selects the next, %3 plays, %4 accepts, %5 rejects, and %6 updates "
                  "the model.")
                   .arg(QLocale().toString(qlonglong{open}), key("nextProposal"), key("play"), key("accept"),
                        key("reject"), key("quickUpdate")) +
               ' ' + m_reviewHint;
    return isChecked ? tr("This recording is fully checked. %1 leads to the passages that teach the model most, and "
                          "%2 updates it with your corrections.")
                           .arg(key("reviewQueue"), key("quickUpdate"))
                     : tr("No proposal is open. Draw what the model missed, press %1 to mark the time as checked, and "
                          "%2 to update the model.")
                           .arg(key("markChecked"), key("quickUpdate"));
}

void GuideBar::refresh()
{
    m_advice->setText(advice());
    m_nextUnchecked->setEnabled(nextUncheckedRecording() != 0);
    m_review->setHidden(m_queue.isInPassage());
    m_finish->setVisible(m_queue.isInPassage());
    m_quickUpdate->setVisible(m_predictions.model().has_value());
    if (m_training.isTraining())
        m_train->setText(tr("Show Training…"));
    else
        m_train->setText(m_predictions.model() ? tr("Train Again…") : tr("Train…"));
}

} // namespace earmark
