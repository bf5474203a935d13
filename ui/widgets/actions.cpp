#include "widgets/actions.h"

namespace earmark {

QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run)
{
    auto* action = new QAction(text, parent);
    action->setObjectName(name);
    action->setShortcuts(keys);
    QObject::connect(action, &QAction::triggered, parent, run);
    return action;
}

QAction* makeSeparator(QObject* parent)
{
    auto* separator = new QAction(parent);
    separator->setSeparator(true);
    return separator;
}

} // namespace earmark
