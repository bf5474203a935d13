#include "grid/grid_window.h"

#include "base/error.h"
#include "document/class_appearance.h"
#include "grid/candidate_grid.h"
#include "jobs/job_progress.h"
#include "jobs/messages.h"
#include "timeline/commands/class_picker.h"
#include "widgets/window_size.h"

#include <QComboBox>
#include <QEvent>

namespace earmark {

GridWindow::GridWindow(TimelineState& timeline, Indexer& indexer)
    : m_timeline(timeline),
      m_document(timeline.document),
      m_predictions(indexer.predictions()),
      m_search(indexer),
      m_caption(makePlainLabel()),
      m_class(new QComboBox),
      m_order(new QComboBox),
      m_grid(new CandidateGrid(m_document)),
      m_help(makePlainLabel()),
      m_status(makePlainLabel()),
      m_progress(new JobProgress("gridProgress"))
{
    makeActions();
    layOut();
    resize(1090, 730);
    fitToScreen(*this);

    connect(&m_document, &Document::classesChanged, this, [this] { listClasses(classId()); });
    connect(&m_document, &Document::labelsChanged, this, &GridWindow::invalidate);
    connect(&m_document, &Document::replayed, this, &GridWindow::showMessage);
    connect(&m_predictions, &PredictionLoader::modelChanged, this, &GridWindow::invalidate);
    connect(m_class, &QComboBox::activated, this, &GridWindow::followChoice);
    connect(m_order, &QComboBox::activated, this, &GridWindow::followChoice);
    connect(m_grid, &CandidateGrid::answersChanged, this, &GridWindow::showState);
    connect(m_grid, &CandidateGrid::playWanted, this, &GridWindow::play);
    connect(&m_search, &IndexedTask::stateChanged, this, &GridWindow::showState);
    connect(&m_search, &IndexedTask::progressed, m_progress, &JobProgress::setProgress);
    connect(m_progress, &JobProgress::cancelled, &m_search, &IndexedTask::cancel);
}

Id GridWindow::classId() const
{
    return m_class->currentData().toLongLong();
}

void GridWindow::listClasses(Id chosen)
{
    m_class->clear();
    for (const SoundClass& soundClass : m_document.classes()) {
        m_class->addItem(soundClass.name, qint64{soundClass.id});
        m_class->setItemData(m_class->count() - 1, classColour(m_document, soundClass.id), Qt::DecorationRole);
    }
    m_class->setCurrentIndex(m_class->findData(qint64{chosen}));
    m_class->setEnabled(m_class->count() > 0);
}

void GridWindow::showProposals(Id classId)
{
    m_example.reset();
    listClasses(classId);
    startOver();
}

void GridWindow::showSimilar(const SoundExample& example, Id classId)
{
    m_example = example;
    listClasses(classId);
    startOver();
}

void GridWindow::present()
{
    if (m_grid->count() == 0 && !m_example) {
        showProposals(m_timeline.selection.currentClass());
        return;
    }
    bringToFront(*this);
    if (m_isStale || !m_search.problem().isEmpty())
        search();
}

void GridWindow::startOver()
{
    const FrequencyAxis& axis = m_timeline.frequencies;
    auto band = axis.canZoomOut() ? std::optional(axis.visible()) : std::nullopt;
    // From an octave below the example's band to one above.
    if (m_example && m_example->band)
        band = {m_example->band->start / 2, m_example->band->end * 2};
    m_grid->setLook(m_timeline.display.options(), band);
    m_grid->setCandidates({}, classId());
    m_status->clear();
    search();
    bringToFront(*this);
    m_grid->setFocus();
}

/// The matches of a sound are the same for each class, so their answers stay.
void GridWindow::followChoice()
{
    if (m_example)
        search();
    else
        startOver();
}

void GridWindow::pickClass(bool thenApply)
{
    auto* picker = new ClassPicker(m_document, classId(), this);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    picker->setWindowTitle(m_example ? tr("Name the Sound") : tr("Pick Class"));
    connect(picker, &ClassPicker::picked, this, [this, thenApply](Id picked) {
        listClasses(picked);
        if (thenApply)
            apply();
        followChoice();
    });
    picker->open();
}

void GridWindow::invalidate()
{
    m_isStale = true;
    if (isVisible() && isActiveWindow())
        search();
}

void GridWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_isStale)
        search();
    QWidget::changeEvent(event);
}

void GridWindow::hideEvent(QHideEvent* event)
{
    m_isStale |= m_search.isRunning();
    m_search.cancel();
    QWidget::hideEvent(event);
}

void GridWindow::search()
{
    m_isStale = false;
    if (m_example && m_document.findRecording(m_example->recordingId) == nullptr)
        m_example.reset();
    const auto work = [this, example = m_example, id = classId(), surestFirst = m_order->currentIndex() == 0](
                          const Project& project, const std::optional<ModelInfo>& model, Reporter& reporter) {
        return [this, id,
                found = example ? findMatches(project, model, *example, id)
                                : findProposals(project, model, id, surestFirst, reporter)] {
            m_grid->setCandidates(found, id);
            if (!m_search.problem().isEmpty())
                showMessage(m_search.problem());
        };
    };
    m_search.start(m_example ? IndexedTask::Needs::Index : IndexedTask::Needs::Scores, tr("Searching"), work);
}

void GridWindow::play()
{
    if (const Candidate* current = m_grid->current())
        emit placeChosen(current->spot.recordingId, current->spot.span);
}

void GridWindow::apply()
{
    if (classId() == 0) {
        pickClass(true);
        return;
    }
    const Answers answers = m_grid->answers();
    Edit edit;
    try {
        edit = answering(m_document.project(), answers, classId(), m_example ? m_example->band : std::nullopt);
    } catch (const Error& error) {
        showMessage(error.message());
        return;
    }
    const int stepsBefore = m_document.undoStack().index();
    m_document.perform(edit, tr("Answer in the Grid"));
    if (m_document.undoStack().index() == stepsBefore) {
        showMessage(tr("Nothing was changed."));
        return;
    }
    m_grid->clearAnswers();
    if (!m_example) {
        std::vector<Candidate> open = m_grid->candidates();
        const auto isAnswered = [&answers](const Candidate& candidate) { return answers.contains(candidate.spot); };
        m_grid->setCurrentRow(static_cast<int>(std::ranges::find_if(open, isAnswered) - open.begin()));
        std::erase_if(open, isAnswered);
        m_grid->setCandidates(std::move(open), classId());
    }
    showMessage(tr("Labelled %L1 and rejected %L2 as “%3”.")
                    .arg(edit.added.events.size())
                    .arg(edit.added.checked.size() - edit.added.events.size())
                    .arg(className(m_document, classId())));
}

void GridWindow::showMessage(const QString& text)
{
    m_status->setText(text);
}

} // namespace earmark
