#include "workspace/analysis_page.h"

#include "base/error.h"
#include "jobs/messages.h"
#include "jobs/progress_line.h"
#include "widgets/buttons.h"
#include "widgets/letter_width.h"

#include <QShowEvent>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace earmark {

AnalysisPage::AnalysisPage(AnalysisSubject& subject, QWidget* parent)
    : QWidget(parent),
      m_subject(subject),
      m_controls(new QHBoxLayout),
      m_stack(new QStackedWidget),
      m_explanation(makePlainLabel()),
      m_notes(makePlainLabel()),
      m_offer(makePlainLabel()),
      m_progress(new ProgressLine),
      m_cancel(makeButton("cancelPage", tr("Cancel"), [this] { interrupt(); })),
      m_again(makeButton("computeAgain", tr("Compute Again"), [this] { invalidate(); }))
{
    m_explanation->setObjectName("explanation");
    m_explanation->setAlignment(Qt::AlignCenter);
    m_explanation->setFrameShape(QFrame::StyledPanel);
    m_explanation->setMargin(2 * fontMetrics().height());
    m_notes->setObjectName("notes");
    // A long path must not widen the window.
    for (QLabel* label : {m_explanation, m_notes})
        label->setMinimumWidth(1);
    m_cancel->setShortcut(Qt::Key_Escape);
    m_again->setShortcut(Qt::Key_F5);
    m_again->setToolTip(m_again->shortcut().toString(QKeySequence::NativeText));
    m_stack->addWidget(m_explanation);
    m_controls->addStretch();

    auto* state = new QHBoxLayout;
    state->addWidget(m_progress, 1);
    state->addWidget(m_cancel);
    state->addWidget(m_offer, 1);
    state->addWidget(m_again);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_controls);
    column->addWidget(m_stack, 1);
    column->addWidget(m_notes);
    column->addLayout(state);

    connect(&m_task, &BackgroundTask::progressed, m_progress, &ProgressLine::setProgress);
    connect(&m_task, &BackgroundTask::noted, this, &AnalysisPage::addNote);
    connect(&m_task, &BackgroundTask::finished, this,
            [this](const QString& error) { endWork(error.isEmpty() ? QStringList() : QStringList{error}, {}); });
    connect(&m_job, &ChildJob::progressed, m_progress, &ProgressLine::setProgress);
    connect(&m_job, &ChildJob::noted, this, &AnalysisPage::addNote);
    connect(&m_job, &ChildJob::finished, this, &AnalysisPage::endWork);
    connect(&subject, &AnalysisSubject::changed, this, &AnalysisPage::invalidate);
    connect(&subject.document().undoStack(), &QUndoStack::indexChanged, this, &AnalysisPage::followEdit);
    connect(&subject.document(), &Document::projectChangedOutside, this, &AnalysisPage::followEdit);
    showState();
}

void AnalysisPage::addControl(const QString& label, QWidget* control)
{
    if (m_controls->count() > 1)
        m_controls->insertSpacing(m_controls->count() - 1, letterWidth(this));
    if (!label.isEmpty()) {
        auto* name = new QLabel(label);
        name->setBuddy(control);
        m_controls->insertWidget(m_controls->count() - 1, name);
    }
    m_controls->insertWidget(m_controls->count() - 1, control);
}

void AnalysisPage::setContent(QWidget* content)
{
    m_stack->insertWidget(1, content);
}

void AnalysisPage::showContent()
{
    m_stack->setCurrentIndex(1);
}

void AnalysisPage::explain(const QString& text)
{
    m_explanation->setText(text);
    m_stack->setCurrentWidget(m_explanation);
}

QString AnalysisPage::explanation() const
{
    return m_stack->currentWidget() == m_explanation ? m_explanation->text() : QString();
}

bool AnalysisPage::isBusy() const
{
    return m_isDue || m_task.isRunning() || m_job.isRunning();
}

void AnalysisPage::showEvent(QShowEvent* event)
{
    // Coming back from being minimised is no request to start over.
    if (m_isStale && !event->spontaneous())
        invalidate();
}

void AnalysisPage::refresh()
{
    const bool isContentWorthKeeping = explanation().isEmpty() && (!m_isDue || m_keepsContent);
    invalidate();
    m_keepsContent = isContentWorthKeeping;
}

void AnalysisPage::invalidate()
{
    m_keepsContent = false;
    cancelWork();
    m_isStale = true;
    // Later, so that several changes in a row cost one computation.
    if (isVisible() && !std::exchange(m_isDue, true))
        QMetaObject::invokeMethod(this, &AnalysisPage::computeIfStale, Qt::QueuedConnection);
    offer({});
}

void AnalysisPage::computeIfStale()
{
    if (!std::exchange(m_isDue, false) || !isVisible()) {
        showState();
        return;
    }
    m_isStale = false;
    m_noteTexts.clear();
    offer({});
    if (needsModel() && m_subject.modelPath().isEmpty()) {
        explain(tr("There is no model yet. Train one, or choose a model file above."));
    } else {
        // What it showed may be about another model.
        if (!m_keepsContent)
            explain(tr("Working…"));
        attempt([this] { compute(); });
    }
}

void AnalysisPage::interrupt()
{
    if (!isBusy())
        return;
    cancelWork();
    m_isDue = false;
    m_isStale = true;
    if (!explanation().isEmpty())
        explain(tr("Cancelled."));
    offer(explanation().isEmpty() ? tr("Cancelled, so this is not the final result.") : tr("Nothing was computed."));
}

void AnalysisPage::followEdit()
{
    if (m_isStale)
        return;
    m_isStale = !explanation().isEmpty() && !isBusy();
    offer(tr("The project has changed since this was computed."));
}

void AnalysisPage::cancelWork()
{
    m_task.cancel();
    m_job.cancel();
    m_then = {};
}

void AnalysisPage::runInBackground(std::function<void(Reporter&, const BackgroundTask::Post&)> work,
                                   std::function<void()> then)
{
    beginWork([next = std::move(then)](const QByteArray&) {
        if (next)
            next();
    });
    m_task.start(std::move(work));
    showState();
}

void AnalysisPage::runCommand(const QStringList& arguments, std::function<void(const QByteArray& output)> then)
{
    beginWork(std::move(then));
    m_job.start(arguments);
    showState();
}

void AnalysisPage::beginWork(std::function<void(const QByteArray&)> then)
{
    cancelWork();
    m_then = std::move(then);
    m_progress->setProgress(tr("Starting"), 0);
}

void AnalysisPage::endWork(const QStringList& errors, const QByteArray& output)
{
    constexpr qsizetype mostErrors = 4;
    const auto then = std::exchange(m_then, {});
    if (!errors.isEmpty()) {
        explain(errors.mid(0, mostErrors).join("\n\n"));
        offer(tr("This could not be computed."));
    } else if (then) {
        attempt([&] { then(output); });
    }
    showState();
}

void AnalysisPage::attempt(const std::function<void()>& step)
{
    try {
        step();
    } catch (const Error& error) {
        cancelWork();
        explain(error.message());
        offer(tr("This could not be computed."));
    }
}

void AnalysisPage::addNote(const QString& text)
{
    if (!m_noteTexts.contains(text))
        m_noteTexts.append(text);
    showState();
}

void AnalysisPage::offer(const QString& text)
{
    m_offer->setText(text);
    showState();
}

void AnalysisPage::showState()
{
    constexpr qsizetype mostNotes = 2;
    const QString more = m_noteTexts.size() > mostNotes ? tr(" (Point here for all notes.)") : QString();
    m_notes->setText(m_noteTexts.mid(0, mostNotes).join('\n') + more);
    m_notes->setToolTip(more.isEmpty() ? QString() : asPlainToolTip(m_noteTexts.join('\n')));
    m_notes->setVisible(!m_noteTexts.isEmpty());

    const bool isWorking = m_task.isRunning() || m_job.isRunning();
    m_progress->setVisible(isWorking);
    m_cancel->setVisible(isWorking);
    const bool isOffered = !isBusy() && !m_offer->text().isEmpty();
    m_offer->setVisible(isOffered);
    m_again->setVisible(isOffered);
}

} // namespace earmark
