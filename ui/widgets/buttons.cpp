#include "widgets/buttons.h"

namespace earmark {

QPushButton* makeButton(const QString& name, const QString& text, const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

} // namespace earmark
