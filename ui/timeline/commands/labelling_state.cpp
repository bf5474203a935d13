#include "timeline/commands/labelling_state.h"

#include <QSettings>

namespace earmark {
namespace {

constexpr int mostRoomyLanes = 12;
constexpr auto compactKey = "lanes/compact";
constexpr auto hideEmptyKey = "lanes/hideEmpty";

} // namespace

LabellingState& LabellingState::of(TimelineState& state)
{
    auto* found = state.findChild<LabellingState*>(QString(), Qt::FindDirectChildrenOnly);
    return found != nullptr ? *found : *new LabellingState(state);
}

LabellingState::LabellingState(TimelineState& state) : QObject(&state), m_document(state.document)
{
    const QSettings settings;
    if (settings.contains(compactKey))
        m_hasCompactLanes = settings.value(compactKey).toBool();
    m_hidesEmptyLanes = settings.value(hideEmptyKey).toBool();
}

void LabellingState::setSticky(bool isSticky)
{
    m_isSticky = isSticky;
    emit changed();
}

bool LabellingState::hasCompactLanes() const
{
    return m_hasCompactLanes.value_or(std::ssize(m_document.classes()) > mostRoomyLanes);
}

void LabellingState::setCompactLanes(bool isCompact)
{
    m_hasCompactLanes = isCompact;
    QSettings().setValue(compactKey, isCompact);
    emit changed();
}

void LabellingState::setHidesEmptyLanes(bool hides)
{
    m_hidesEmptyLanes = hides;
    QSettings().setValue(hideEmptyKey, hides);
    emit changed();
}

void LabellingState::setKeyOfClass(int index, const QString& key)
{
    if (std::exchange(m_classKeys[index], key) != key)
        emit changed();
}

void LabellingState::setPassage(std::optional<SampleSpan> passage)
{
    if (std::exchange(m_passage, passage) != passage)
        emit passageChanged();
}

std::vector<Proposal> LabellingState::openProposals() const
{
    std::vector<Proposal> open;
    std::ranges::copy_if(m_document.prediction().proposals, std::back_inserter(open), [this](const Proposal& proposal) {
        return proposal.isOpen && (!m_passage || m_passage->overlaps(proposal.span));
    });
    return open;
}

} // namespace earmark
