#include "merging/disagreements_panel.h"

#include "base/error.h"
#include "jobs/messages.h"
#include "merging/team_edits.h"
#include "review/place_table.h"
#include "teams/merge_report.h"
#include "teams/settlement.h"
#include "timeline/commands/labelling_state.h"
#include "timeline/state/ghost_ids.h"
#include "widgets/action_keys.h"
#include "widgets/actions.h"
#include "widgets/buttons.h"

#include <QVBoxLayout>

namespace earmark {
namespace {

constexpr std::size_t mostListed = 500;
constexpr std::size_t mostEventsNamed = 3;
constexpr qsizetype mostCharacters = 240;

/// With the ids by which the timeline tells the sides apart.
std::vector<Event> ghostsOf(const Disagreement& disagreement, Opinion Disagreement::* side)
{
    std::vector<Event> ghosts = (disagreement.*side).events;
    for (Event& ghost : ghosts)
        ghost.id = side == &Disagreement::mine ? myGhostId : theirGhostId;
    return ghosts;
}

} // namespace

DisagreementsPanel::DisagreementsPanel(TimelineState& timeline, QWidget* parent)
    : QWidget(parent),
      m_timeline(timeline),
      m_document(timeline.document),
      m_next(makeAction(this, "nextDisagreement", tr("Next Disagr&eement"), {tr("Ctrl+J")}, [this] { goToNext(); })),
      m_keepMine(makeAction(this, "keepMine", tr("Keep &Mine"), {Qt::ALT | Qt::Key_1},
                            [this] { decide(Verdict::Mine, m_keepMine->iconText()); })),
      m_takeTheirs(makeAction(this, "takeTheirs", tr("Take &Theirs"), {Qt::ALT | Qt::Key_2},
                              [this] { decide(Verdict::Theirs, m_takeTheirs->iconText()); })),
      m_keepBoth(makeAction(this, "keepBoth", tr("Keep B&oth"), {Qt::ALT | Qt::Key_3},
                            [this] { decide(Verdict::Both, m_keepBoth->iconText()); })),
      m_caption(makePlainLabel()),
      m_table(new PlaceTable("openDisagreements", m_document))
{
    m_caption->setMinimumWidth(1);
    setFocusProxy(m_table);
    auto* buttons = new QHBoxLayout;
    for (QAction* action : {m_keepMine, m_takeTheirs, m_keepBoth}) {
        action->setAutoRepeat(false);
        buttons->addWidget(makeActionButton(action));
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 4);
    column->addWidget(m_caption);
    column->addWidget(m_table, 1);
    column->addLayout(makeSideView(m_mine, "mine", &Disagreement::mine));
    column->addLayout(makeSideView(m_theirs, "theirs", &Disagreement::theirs));
    column->addLayout(buttons);

    for (const auto signal : {&Document::recordingsChanged, &Document::classesChanged})
        connect(&m_document, signal, this, &DisagreementsPanel::read);
    connect(&m_document, &Document::currentRecordingChanged, this, [this] {
        removeGhosts();
        showState();
    });
    connect(&m_timeline.selection, &Selection::changed, this, [this] {
        if (m_timeline.selection.extent() != m_ghostRange)
            removeGhosts();
    });
    // So that the next key corrects the verdict that was just undone.
    connect(&m_document, &Document::replayed, this, [this] {
        if (const auto reopened = std::ranges::find(m_open, m_lastSettled, &Disagreement::id);
            m_isShown && reopened != m_open.end()) {
            m_lastSettled = 0;
            open(static_cast<int>(reopened - m_open.begin()));
        }
    });
    connect(m_table, &PlaceTable::rowChosen, this, &DisagreementsPanel::open);
    showState();
}

QLayout* DisagreementsPanel::makeSideView(SideView& view, const char* name, Opinion Disagreement::* side)
{
    view.text = makePlainLabel();
    view.text->setObjectName(name);
    view.text->setMinimumWidth(1);
    view.play = makeButton(name, tr("Play"), [this, side] { present(ghostsOf(m_open[m_current], side)); });
    view.play->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout;
    row->addWidget(view.text, 1);
    row->addWidget(view.play);
    return row;
}

void DisagreementsPanel::setShown(bool isShown)
{
    m_isShown = isShown;
    removeGhosts();
    read();
}

void DisagreementsPanel::offer()
{
    const bool wasShown = std::exchange(m_isShown, true);
    read();
    m_isShown = wasShown;
    if (!m_open.empty())
        emit showingWanted();
}

void DisagreementsPanel::read()
{
    if (m_isShown) {
        const Id currentId = m_current >= 0 ? m_open[m_current].id : 0;
        try {
            m_open = TeamStore(m_document.project().path()).openDisagreements(mostListed + 1);
            m_problem.clear();
        } catch (const Error& error) {
            m_open.clear();
            m_problem = error.message();
        }
        m_hasMore = m_open.size() > mostListed;
        m_open.resize(std::min(m_open.size(), mostListed));
        const auto current = std::ranges::find(m_open, currentId, &Disagreement::id);
        m_current = current == m_open.end() ? -1 : static_cast<int>(current - m_open.begin());
        if (m_current < 0)
            removeGhosts();
    }
    showState();
}

void DisagreementsPanel::goToNext()
{
    emit showingWanted();
    if (!m_open.empty())
        open((m_current + 1) % std::ssize(m_open));
}

void DisagreementsPanel::open(int row)
{
    const Disagreement disagreement = m_open[row];
    if (m_document.findRecording(disagreement.recordingId) == nullptr)
        return;
    m_current = row;
    m_document.showRecording(disagreement.recordingId);
    showState();
    const SampleSpan span = disagreement.span;
    const std::int64_t context = std::max<std::int64_t>(span.length(), m_timeline.viewport.sampleRate() / 4);
    m_timeline.viewport.zoomTo({span.start - context, span.end + context});
    std::vector<Event> ghosts = ghostsOf(disagreement, &Disagreement::mine);
    ghosts.append_range(ghostsOf(disagreement, &Disagreement::theirs));
    if (disagreement.kind != Dispute::Split)
        present(ghosts);
}

/// Shows these events of the current disagreement and plays them, or all of its time if there are none.
void DisagreementsPanel::present(const std::vector<Event>& events)
{
    const Disagreement& disagreement = m_open[m_current];
    const SampleSpan span = events.empty() ? disagreement.span : spanAround(events);
    removeGhosts();
    if (span.isEmpty())
        m_timeline.selection.setCursor(span.start);
    else
        m_timeline.selection.setRange(span);
    emit m_timeline.laneWanted(events.empty() ? disagreement.classId : events.front().classId);
    m_ghostRange = m_timeline.selection.extent();
    m_ghosts = events;
    // So that a long one hides no short one.
    std::ranges::stable_sort(m_ghosts, std::greater(), [](const Event& event) { return event.span.length(); });
    m_timeline.selection.setDrafts(m_ghosts);
    emit LabellingState::of(m_timeline).playWanted(span);
}

void DisagreementsPanel::removeGhosts()
{
    if (const auto ghosts = std::exchange(m_ghosts, {}); !ghosts.empty() && m_timeline.selection.drafts() == ghosts)
        m_timeline.selection.setDrafts({});
}

void DisagreementsPanel::decide(Verdict verdict, const QString& description)
{
    const int row = m_current;
    try {
        TeamStore project(m_document.project().path());
        TeamEdit applied = settle(project, m_open[row], verdict);
        m_lastSettled = m_open[row].id;
        recordTeamEdit(m_document, std::move(applied), description);
    } catch (const Error& error) {
        emit m_document.failed(error.message());
        read();
        return;
    }
    if (m_current < 0 && row < std::ssize(m_open))
        open(row);
    emit m_timeline.message(m_open.empty() ? tr("All disagreements are settled.")
                                           : tr("Settled: %1.").arg(description));
}

void DisagreementsPanel::showState()
{
    const Recording* recording = m_document.recording();
    const bool isAtCurrent =
        m_isShown && m_current >= 0 && recording != nullptr && recording->id == m_open[m_current].recordingId;
    m_keepMine->setEnabled(isAtCurrent);
    m_takeTheirs->setEnabled(isAtCurrent);
    m_keepBoth->setEnabled(isAtCurrent && m_open[m_current].canKeepBoth());
    if (!m_isShown)
        return;

    const DisagreementText text(isAtCurrent ? std::vector{*recording} : std::vector<Recording>(), m_document.classes());
    std::vector<PlaceTable::Row> rows;
    rows.reserve(m_open.size());
    for (const Disagreement& one : m_open)
        rows.push_back({one.recordingId, one.span, text.title(one)});
    m_table->setRows(rows, m_current);
    m_table->setEmptyHint(m_problem.isEmpty() ? tr("No disagreement is open.\nThey come from merging another "
                                                   "annotator's copy, in the File menu.")
                                              : m_problem);
    m_caption->setText((m_hasMore ? tr("The first %1 open disagreements. %2 plays the next.")
                                  : tr("Open disagreements: %1. %2 plays the next."))
                           .arg(QString::number(m_open.size()), keyOf(m_next)));
    m_caption->setVisible(!m_open.empty());

    for (const SideView& view : {m_mine, m_theirs}) {
        view.text->setVisible(isAtCurrent);
        view.play->setVisible(isAtCurrent && m_open[m_current].kind != Dispute::Split);
    }
    if (!isAtCurrent)
        return;
    const Disagreement& current = m_open[m_current];
    const auto show = [](QLabel* label, const QString& words) {
        label->setText(words.size() > mostCharacters ? words.left(mostCharacters) + "…" : words);
    };
    // The arrows point to each side's half of the lanes.
    show(m_mine.text, "↑ " + tr("Mine: %1").arg(text.opinion(current, current.mine, mostEventsNamed)));
    show(m_theirs.text,
         "↓ " + tr("Theirs (%1): %2").arg(current.source, text.opinion(current, current.theirs, mostEventsNamed)));
}

} // namespace earmark
