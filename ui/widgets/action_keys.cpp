#include "widgets/action_keys.h"

namespace earmark {

QString keyOf(const QAction* action)
{
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    return key.isEmpty() ? QObject::tr("“%1”").arg(action->iconText()) : key;
}

QString keyOf(const QWidget* window, const char* actionName)
{
    return keyOf(window->findChild<QAction*>(actionName));
}

QPushButton* makeActionButton(QAction* action)
{
    auto* button = new QPushButton;
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace earmark
