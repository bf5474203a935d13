#pragma once

#include "timeline/state/timeline_state.h"

#include <QHash>

namespace earmark {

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

signals:
    void changed();
    void editorWanted();

private:
    explicit LabellingState(TimelineState& state);

    const Document& m_document;
    bool m_isSticky = false;
    std::optional<bool> m_hasCompactLanes;
    bool m_hidesEmptyLanes = false;
    QHash<int, QString> m_classKeys;
};

} // namespace earmark
