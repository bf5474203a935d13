#include "document/undoable_step.h"

namespace earmark {
namespace {

class StepCommand : public QUndoCommand {
public:
    StepCommand(std::function<void()> change, std::function<void()> undoChange)
        : m_change(std::move(change)), m_undoChange(std::move(undoChange))
    {
    }

    void redo() override { m_change(); }
    void undo() override { m_undoChange(); }

private:
    std::function<void()> m_change;
    std::function<void()> m_undoChange;
};

} // namespace

bool performStep(Document& document, const Edit& edit, const QString& description, std::function<void()> change,
                 std::function<void()> undoChange)
{
    bool hasFailed = false;
    const QObject listener;
    QObject::connect(&document, &Document::failed, &listener, [&hasFailed] { hasFailed = true; });
    document.undoStack().beginMacro(description);
    document.perform(edit, description);
    const bool isDone = !hasFailed;
    if (isDone)
        document.undoStack().push(new StepCommand(std::move(change), std::move(undoChange)));
    document.undoStack().endMacro();
    return isDone;
}

} // namespace earmark
