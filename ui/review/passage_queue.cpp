#include "review/passage_queue.h"

#include "document/undoable_step.h"
#include "timeline/commands/labelling_state.h"

namespace earmark {
namespace {

constexpr double contextOnEachSide = 0.15;

} // namespace

PassageQueue::PassageQueue(TimelineState& state, QWidget* panel, Indexer& indexer)
    : Commands(state, panel), m_picking(indexer)
{
    addActions();
    connect(&m_picking, &IndexedTask::stateChanged, this, &PassageQueue::showState);
    connect(&document(), &Document::currentRecordingChanged, this, &PassageQueue::showState);
    connect(&document(), &Document::classesChanged, this, &PassageQueue::showState);
    connect(&document(), &Document::recordingsChanged, this, &PassageQueue::dropRemovedRecordings);
    connect(&document(), &Document::predictionChanged, this, &PassageQueue::selectFirstProposal);
    connect(&indexer.predictions(), &PredictionLoader::modelChanged, this, [this] {
        if (m_isActive)
            pick();
    });
}

void PassageQueue::addActions()
{
    add({.name = "reviewQueue",
         .text = tr("Review &Queue"),
         .help = tr("Review the passages that teach a model most, or hear the current one again"),
         .keys = {Qt::Key_Q},
         .canRun = [this] { return !document().recordings().empty(); },
         .run = [this] { startOrReturn(); }});
    add({.name = "finishPassage",
         .text = tr("&Finish Passage"),
         .help = tr("Say that every sound in the passage is labelled, and go to the next"),
         .keys = {Qt::Key_Y},
         .canRun = [this] { return isInPassage(); },
         .run = [this] { finish(); }});
    add({.name = "skipPassage",
         .text = tr("S&kip Passage"),
         .shortText = tr("Skip"),
         .help = tr("Leave the passage unchecked, and go to the next"),
         .keys = {Qt::Key_I},
         .canRun = [this] { return m_current.has_value(); },
         .run = [this] { leave(false, {}, tr("Skip Passage")); }});
    add({.name = "checkForNewClasses",
         .text = tr("Check Finished Passages for &New Classes"),
         .shortText = tr("Mark as Checked"),
         .help = tr("Say that the finished passages hold no unlabelled sound of a class that was added since"),
         .keys = {Qt::SHIFT | Qt::Key_Y},
         .canRun = [this] { return countBeforeNewestClass() > 0; },
         .run = [this] { checkForNewClasses(); }});
    add({.name = "leaveQueue",
         .text = tr("&Leave the Queue"),
         .shortText = tr("Leave"),
         .help = tr("Stop reviewing passages"),
         .keys = {Qt::SHIFT | Qt::Key_Q},
         .canRun = [this] { return m_isActive; },
         .run = [this] { stop(); }});
    // A key that is held a moment too long must not finish passages that nobody has heard.
    for (QAction* action : actions())
        action->setAutoRepeat(false);
}

bool PassageQueue::isInPassage() const
{
    return m_current && hasRecording() && document().recording()->id == m_current->recordingId;
}

int PassageQueue::openProposalCount() const
{
    return static_cast<int>(LabellingState::of(state()).openProposals().size());
}

Id PassageQueue::newestClass() const
{
    return document().classes().empty() ? 0 : document().classes().back().id;
}

int PassageQueue::finishedCount() const
{
    return static_cast<int>(std::ranges::count_if(m_visits, &Visit::isFinished));
}

double PassageQueue::finishedSeconds() const
{
    double seconds = 0;
    for (const Visit& visit : m_visits) {
        if (const Recording* recording = document().findRecording(visit.passage.recordingId))
            seconds += visit.isFinished ? recording->seconds(visit.passage.span.length()) : 0;
    }
    return seconds;
}

int PassageQueue::countBeforeNewestClass() const
{
    return static_cast<int>(std::ranges::count_if(
        m_visits, [this](const Visit& visit) { return visit.isFinished && visit.newestClass < newestClass(); }));
}

void PassageQueue::startOrReturn()
{
    m_isActive = true;
    emit started();
    if (m_current)
        open(*m_current);
    else
        pick();
}

void PassageQueue::stop()
{
    m_isActive = false;
    m_current.reset();
    m_upcoming.clear();
    m_picking.cancel();
    showState();
}

void PassageQueue::pick()
{
    QueueSettings settings;
    std::ranges::transform(m_visits, std::back_inserter(settings.skipped), &Visit::passage);
    if (m_current)
        settings.skipped.push_back(*m_current);
    const auto work = [this, settings](const Project& project, const std::optional<ModelInfo>& model, Reporter&) {
        return [this, picks = pickPassages(project, model, settings)] { takePicks(picks); };
    };
    const bool isAwaited = !m_current || m_upcoming.empty();
    m_picking.start(IndexedTask::Needs::Both, tr("Picking passages"), work,
                    isAwaited ? ChildJob::Priority::Normal : ChildJob::Priority::Background);
}

void PassageQueue::takePicks(std::vector<Passage> picks)
{
    // The person has gone on meanwhile.
    const auto drop = [&picks](const Passage& seen) {
        std::erase_if(picks, [&seen](const Passage& picked) {
            return picked.recordingId == seen.recordingId && picked.span.overlaps(seen.span);
        });
    };
    for (const Visit& visit : m_visits)
        drop(visit.passage);
    if (m_current)
        drop(*m_current);
    m_upcoming = std::move(picks);
    dropRemovedRecordings();
    if (!m_current && !m_upcoming.empty())
        advance();
}

void PassageQueue::putBackCurrent()
{
    if (m_current)
        m_upcoming.insert(m_upcoming.begin(), *std::exchange(m_current, std::nullopt));
}

void PassageQueue::open(const Passage& passage)
{
    // The argument may be one of those that are about to move.
    const Passage opened = passage; // NOLINT(performance-unnecessary-copy-initialization)
    if (document().findRecording(opened.recordingId) == nullptr)
        return;
    putBackCurrent();
    std::erase(m_upcoming, opened);
    m_current = opened;
    m_isActive = true;
    document().showRecording(opened.recordingId);
    showState();
    if (!isInPassage())
        return;

    const SampleSpan span = opened.span;
    const auto context = static_cast<std::int64_t>(contextOnEachSide * static_cast<double>(span.length()));
    state().viewport.zoomTo({span.start - context, span.end + context});
    selection().setCursor(span.start);
    selectFirstProposal();
    emit LabellingState::of(state()).playWanted(span);
    emit passageOpened();
}

void PassageQueue::selectFirstProposal()
{
    if (!isInPassage() || !selection().isEmpty() || state().drag.isActive())
        return;
    if (const auto proposals = LabellingState::of(state()).openProposals(); !proposals.empty()) {
        selection().select(Item::of(proposals.front()));
        emit state().laneWanted(proposals.front().classId);
    }
}

void PassageQueue::advance()
{
    if (!m_upcoming.empty()) {
        open(m_upcoming.front());
    } else {
        state().player.stop();
        pick();
    }
}

/// The time of a proposal that nobody has answered stays unknown for its class.
void PassageQueue::finish()
{
    const auto unanswered = LabellingState::of(state()).openProposals();
    Edit edit;
    for (const SoundClass& soundClass : document().classes()) {
        std::vector<SampleSpan> unknown;
        for (const Proposal& proposal : unanswered) {
            if (proposal.classId == soundClass.id)
                unknown.push_back(proposal.span);
        }
        for (const SampleSpan& span : SampleSpans({m_current->span}).without(SampleSpans(unknown)))
            edit.added.checked.push_back({m_current->recordingId, soundClass.id, span});
    }
    if (!leave(true, edit, tr("Finish Passage")))
        return;
    if (document().classes().empty())
        emit state().message(tr("There is no class yet, so the passage is checked for none."));
    else if (unanswered.empty())
        emit state().message(tr("Finished the passage: it is checked for all classes."));
    else
        emit state().message(
            tr("Finished the passage. Proposals that stay open, and teach nothing: %L1.").arg(unanswered.size()));
}

bool PassageQueue::leave(bool isFinished, const Edit& edit, const QString& description)
{
    const Visit visit{*m_current, isFinished, newestClass()};
    const auto goOn = [this, visit] {
        m_isActive = true;
        putBackCurrent();
        std::erase(m_upcoming, visit.passage);
        m_visits.push_back(visit);
        advance();
    };
    return performStep(document(), edit, description, goOn, [this, visit] {
        m_visits.pop_back();
        open(visit.passage);
    });
}

void PassageQueue::checkForNewClasses()
{
    const int count = countBeforeNewestClass();
    std::vector<Visit> after = m_visits;
    Edit edit;
    for (Visit& visit : after) {
        const bool isThere = document().findRecording(visit.passage.recordingId) != nullptr;
        for (const SoundClass& soundClass : document().classes()) {
            if (visit.isFinished && isThere && soundClass.id > visit.newestClass)
                edit.added.checked.push_back({visit.passage.recordingId, soundClass.id, visit.passage.span});
        }
        visit.newestClass = newestClass();
    }
    const auto setVisits = [this](const std::vector<Visit>& visits) {
        return [this, visits] {
            m_visits = visits;
            showState();
        };
    };
    if (performStep(document(), edit, tr("Check for New Classes"), setVisits(after), setVisits(m_visits)))
        emit state().message(tr("Finished passages that are now checked for the newer classes too: %L1.").arg(count));
}

void PassageQueue::dropRemovedRecordings()
{
    const auto isGone = [this](const Passage& passage) {
        return document().findRecording(passage.recordingId) == nullptr;
    };
    std::erase_if(m_upcoming, isGone);
    if (m_current && isGone(*m_current))
        stop();
    showState();
}

void PassageQueue::showState()
{
    LabellingState::of(state()).setPassage(isInPassage() ? std::optional(m_current->span) : std::nullopt);
    refresh();
    emit changed();
}

} // namespace earmark
