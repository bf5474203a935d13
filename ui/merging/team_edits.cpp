#include "merging/team_edits.h"

#include "base/error.h"

namespace earmark {
namespace {

class TeamCommand : public QUndoCommand {
public:
    TeamCommand(Document& document, TeamEdit applied, const QString& description)
        : QUndoCommand(description), m_document(document), m_last(std::move(applied))
    {
    }

    void undo() override { toggle(Document::tr("Undone: %1.")); }

    void redo() override
    {
        // The stack calls this on pushing, when the edit is already in the project.
        if (std::exchange(m_isPushed, true))
            toggle(Document::tr("Redone: %1."));
    }

private:
    void toggle(const QString& report)
    {
        try {
            m_last = TeamStore(m_document.project().path()).apply(m_last.inverse());
        } catch (const Error& error) {
            setObsolete(true);
            emit m_document.failed(error.message());
            return;
        }
        m_document.refresh();
        emit m_document.replayed(report.arg(text()));
    }

    Document& m_document;
    TeamEdit m_last;
    bool m_isPushed = false;
};

} // namespace

void recordTeamEdit(Document& document, TeamEdit applied, const QString& description)
{
    if (!applied.isEmpty())
        document.undoStack().push(new TeamCommand(document, std::move(applied), description));
    document.refresh();
}

} // namespace earmark
