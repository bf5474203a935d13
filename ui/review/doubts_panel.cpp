#include "review/doubts_panel.h"

#include "document/class_appearance.h"
#include "document/undoable_step.h"
#include "jobs/job_progress.h"
#include "jobs/messages.h"
#include "review/doubt_answers.h"
#include "review/place_table.h"
#include "timeline/commands/labelling_state.h"
#include "widgets/action_keys.h"
#include "widgets/actions.h"

#include <QVBoxLayout>

namespace earmark {
namespace {

constexpr int mostListed = 100;
constexpr int delayMilliseconds = 300;

bool isSame(const Doubt& a, const Doubt& b)
{
    if (a.event || b.event)
        return a.event && b.event && a.event->id == b.event->id;
    return a.recordingId == b.recordingId && a.heardClassId == b.heardClassId && a.span.overlaps(b.span);
}

std::vector<Doubt> findOpenDoubts(const Project& project, const ModelInfo& model)
{
    const std::vector<Recording> recordings = project.recordings();
    std::vector<Doubt> doubts = findDoubts(project, model, mostListed + countKept(recordings));
    std::erase_if(doubts, [&recordings](const Doubt& doubt) {
        const auto recording = std::ranges::find(recordings, doubt.recordingId, &Recording::id);
        return recording == recordings.end() || isKept(*recording, doubt);
    });
    doubts.resize(std::min<std::size_t>(doubts.size(), mostListed));
    return doubts;
}

} // namespace

DoubtsPanel::DoubtsPanel(TimelineState& timeline, Indexer& indexer, QWidget* parent)
    : QWidget(parent),
      m_timeline(timeline),
      m_document(timeline.document),
      m_predictions(indexer.predictions()),
      m_finding(indexer),
      m_next(makeAction(this, "nextDoubt", tr("Next &Doubted Label"), {tr("Ctrl+D")}, [this] { goToNext(); })),
      m_keep(makeAction(this, "keepLabel", tr("Keep the La&bel"), {Qt::SHIFT | Qt::Key_R}, [this] { keep(); })),
      m_fix(makeAction(this, "fixLabel", tr("&Agree with the Model"), {Qt::SHIFT | Qt::Key_A}, [this] { fix(); })),
      m_caption(makePlainLabel()),
      m_progress(new JobProgress("doubtsProgress")),
      m_table(new PlaceTable("doubts", m_document))
{
    m_caption->setMinimumWidth(1);
    setFocusProxy(m_table);
    auto* buttons = new QHBoxLayout;
    for (QAction* action : {m_keep, m_fix}) {
        action->setAutoRepeat(false);
        buttons->addWidget(makeActionButton(action));
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 4);
    column->addWidget(m_caption);
    column->addWidget(m_table, 1);
    column->addWidget(m_progress);
    column->addLayout(buttons);

    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &DoubtsPanel::find);
    connect(&m_document, &Document::labelsChanged, this, &DoubtsPanel::invalidate);
    connect(&m_predictions, &PredictionLoader::modelChanged, this, &DoubtsPanel::invalidate);
    connect(&m_document, &Document::currentRecordingChanged, this, &DoubtsPanel::showState);
    connect(&m_finding, &IndexedTask::stateChanged, this, &DoubtsPanel::showState);
    connect(&m_finding, &IndexedTask::progressed, m_progress, &JobProgress::setProgress);
    connect(m_progress, &JobProgress::cancelled, &m_finding, &IndexedTask::cancel);
    connect(m_table, &PlaceTable::rowChosen, this, &DoubtsPanel::open);
    showState();
}

void DoubtsPanel::setShown(bool isShown)
{
    m_isShown = isShown;
    if (isShown && m_isStale) {
        find();
    } else if (!isShown) {
        m_isStale |= m_finding.isRunning();
        m_opensFirst = false;
        m_finding.cancel();
    }
    showState();
}

void DoubtsPanel::invalidate()
{
    m_isStale = true;
    if (m_isShown)
        m_delay.start();
}

void DoubtsPanel::find()
{
    if (!m_isShown)
        return;
    m_isStale = false;
    if (!m_predictions.model()) {
        m_finding.cancel();
        takeDoubts({});
        return;
    }
    m_finding.start(IndexedTask::Needs::Scores, tr("Comparing"),
                    [this](const Project& project, const std::optional<ModelInfo>& model, Reporter&) {
                        return [this, doubts = model ? findOpenDoubts(project, *model) : std::vector<Doubt>()] {
                            // An edit since the start has made them out of date.
                            if (!m_isStale)
                                takeDoubts(doubts);
                        };
                    });
}

void DoubtsPanel::takeDoubts(std::vector<Doubt> doubts)
{
    if (m_current >= 0) {
        const auto same =
            std::ranges::find_if(doubts, [this](const Doubt& doubt) { return isSame(doubt, m_doubts[m_current]); });
        m_following = same == doubts.end() ? m_current : static_cast<int>(same - doubts.begin()) + 1;
        m_current = same == doubts.end() ? -1 : m_following - 1;
    }
    m_doubts = std::move(doubts);
    showState();
    if (std::exchange(m_opensFirst, false) && !m_doubts.empty())
        open(0);
}

void DoubtsPanel::goToNext()
{
    emit showingWanted();
    if (m_doubts.empty() && !m_finding.isRunning())
        find();
    m_opensFirst = m_doubts.empty() && m_finding.isRunning();
    if (!m_doubts.empty())
        open(m_following < std::ssize(m_doubts) ? m_following : 0);
}

void DoubtsPanel::open(int row)
{
    m_current = row;
    m_following = row + 1;
    const Doubt doubt = m_doubts[row];
    if (m_document.findRecording(doubt.recordingId) == nullptr)
        return;
    m_document.showRecording(doubt.recordingId);
    showState();
    const std::int64_t context = std::max<std::int64_t>(doubt.span.length(), m_timeline.viewport.sampleRate() / 4);
    m_timeline.viewport.zoomTo({doubt.span.start - context, doubt.span.end + context});
    if (const Event* event = doubt.event ? findEvent(m_document, doubt.event->id) : nullptr) {
        m_timeline.goTo(Item::of(*event));
    } else {
        m_timeline.selection.setRange(doubt.span);
        emit m_timeline.laneWanted(doubt.heardClassId);
    }
    emit LabellingState::of(m_timeline).playWanted(doubt.span);
    emit doubtOpened();
}

bool DoubtsPanel::isAtCurrent() const
{
    const Recording* recording = m_document.recording();
    return m_isShown && m_current >= 0 && recording != nullptr && recording->id == m_doubts[m_current].recordingId;
}

void DoubtsPanel::keep()
{
    const auto marking = [this, recording = *m_document.recording(), doubt = m_doubts[m_current]](bool isNowKept) {
        return [this, recording, doubt, isNowKept] {
            setKept(recording, doubt, isNowKept);
            invalidate();
        };
    };
    performStep(m_document, {}, tr("Keep Label"), marking(true), marking(false));
    dropCurrent();
    emit m_timeline.message(tr("Kept the label. It will not be listed again."));
}

void DoubtsPanel::fix()
{
    Doubt doubt = m_doubts[m_current];
    // The list may be a moment behind an edit by hand.
    if (const Event* event = doubt.event ? findEvent(m_document, doubt.event->id) : nullptr)
        doubt.event = *event;
    if (m_document.perform(correction(doubt), tr("Agree with the Model")).isEmpty())
        return;
    dropCurrent();
    emit m_timeline.message(tr("The label there is now %1.").arg(nameOrNothing(doubt.heardClassId)));
}

void DoubtsPanel::dropCurrent()
{
    m_following = std::exchange(m_current, -1);
    m_doubts.erase(m_doubts.begin() + m_following);
    showState();
    if (m_following < std::ssize(m_doubts))
        open(m_following);
}

QString DoubtsPanel::nameOrNothing(Id classId) const
{
    return classId != 0 ? tr("“%1”").arg(className(m_document, classId)) : tr("nothing");
}

QString DoubtsPanel::describe(const Doubt& doubt) const
{
    return tr("Labelled %1, heard %2")
        .arg(nameOrNothing(doubt.event ? doubt.event->classId : 0), nameOrNothing(doubt.heardClassId));
}

QString DoubtsPanel::emptyHint() const
{
    if (!m_predictions.model())
        return tr("Train a model to see the labels that it disagrees with.");
    if (m_finding.isRunning() || m_isStale)
        return tr("Comparing the labels with the model…");
    if (!m_finding.problem().isEmpty())
        return tr("%1\n%2 tries again.").arg(m_finding.problem(), keyOf(m_next));
    return tr("The model doubts none of your labels.\nIt does not look at the test split.");
}

void DoubtsPanel::showState()
{
    std::vector<PlaceTable::Row> rows;
    rows.reserve(m_doubts.size());
    for (const Doubt& doubt : m_doubts)
        rows.push_back({doubt.recordingId, doubt.span, describe(doubt)});
    m_table->setRows(rows, m_current);
    m_table->setEmptyHint(emptyHint());
    m_caption->setText(tr("The strongest doubt first. %1 plays the next, %2 keeps the label, and %3 agrees with the "
                          "model.")
                           .arg(keyOf(m_next), keyOf(m_keep), keyOf(m_fix)));
    m_caption->setVisible(!m_doubts.empty());
    m_progress->setVisible(m_finding.isRunning());
    m_keep->setEnabled(isAtCurrent());
    m_fix->setEnabled(isAtCurrent());
}

} // namespace earmark
