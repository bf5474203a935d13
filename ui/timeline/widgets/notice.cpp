#include "timeline/widgets/notice.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace earmark {

Notice::Notice(QWidget* parent) : QWidget(parent)
{
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto* column = new QVBoxLayout(this);
    column->addStretch();
    m_title = addLabel();
    m_detail = addLabel();
    column->addStretch();

    QFont bold;
    bold.setBold(true);
    m_title->setFont(bold);
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
}

Notice* Notice::covering(QWidget* widget)
{
    auto* notice = new Notice(widget);
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->addWidget(notice);
    return notice;
}

QLabel* Notice::addLabel()
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A long path must not widen the window
    layout()->addWidget(label);
    return label;
}

void Notice::setText(const QString& title, const QString& detail)
{
    m_title->setText(title);
    m_detail->setText(detail);
}

void Notice::addButton(QAction* action)
{
    auto* button = new QPushButton(action->iconText());
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    auto* column = qobject_cast<QVBoxLayout*>(layout());
    column->insertWidget(column->count() - 1, button, 0, Qt::AlignHCenter);
}

} // namespace earmark
