#pragma once

#include "timeline/state/timeline_state.h"

#include <QHash>
#include <QRgb>

namespace earmark {

constexpr QRgb passageColour = 0xff9f1a;

/// What the labelling commands and the tracks of one timeline tell each other. The lane options are remembered.
class LabellingState : public QObject {
    Q_OBJECT

public:
    /// Made on first use, and owned by the state.
    static LabellingState& of(TimelineState& state);

    /// Whether a drag that selects a range labels it at once.
    bool isSticky() const { return m_isSticky; }
    void setSticky(bool isSticky);

    /// Until a person chooses, lanes are compact where there are many classes.
    bool hasCompactLanes() const;
    void setCompactLanes(bool isCompact);

    bool hidesEmptyLanes() const { return m_hidesEmptyLanes; }
    void setHidesEmptyLanes(bool hides);

    /// The key that picks the class at this place in the list; empty if there is none.
    QString keyOfClass(int index) const { return m_classKeys.value(index); }
    void setKeyOfClass(int index, const QString& key);

    /// The stretch of the current recording that is under review. Stepping through proposals stays inside it.
    std::optional<SampleSpan> passage() const { return m_passage; }
    void setPassage(std::optional<SampleSpan> passage);

    /// Those that touch the passage, or without one, all of the recording.
    std::vector<Proposal> openProposals() const;

signals:
    void changed();
    void passageChanged();
    void editorWanted();
    void playWanted(earmark::SampleSpan span);

    /// The selected proposals are right about the time, and the sound is of this class.
    void acceptanceWanted(earmark::Id classId);

private:
    explicit LabellingState(TimelineState& state);

    const Document& m_document;
    bool m_isSticky = false;
    std::optional<bool> m_hasCompactLanes;
    bool m_hidesEmptyLanes = false;
    QHash<int, QString> m_classKeys;
    std::optional<SampleSpan> m_passage;
};

} // namespace earmark
