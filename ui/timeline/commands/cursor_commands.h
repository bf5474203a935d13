#pragma once

#include "timeline/commands/commands.h"

namespace earmark {

/// Moving the cursor and selecting time with the keyboard.
class CursorCommands : public Commands {
    Q_OBJECT

public:
    CursorCommands(TimelineState& state, QWidget* panel);

private:
    /// Adds a command that moves the cursor by so many pixels, and the same with Shift, which extends the selection.
    void addMove(const char* name, const QStringList& titles, QKeyCombination key, int pixels);
    void move(int pixels, bool extends);
    void setEdge(bool isStart);

    std::int64_t m_anchor = 0; ///< The end of the selection that stays while the other is moved

    // An edge that waits for the other one.
    std::optional<std::int64_t> m_markedStart;
    std::optional<std::int64_t> m_markedEnd;
};

} // namespace earmark
