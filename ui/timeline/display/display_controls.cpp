#include "timeline/display/display_controls.h"

#include <QEvent>
#include <QFormLayout>
#include <QMenu>
#include <QSlider>
#include <QToolButton>
#include <QWidgetAction>

namespace earmark {
namespace {

class ChoiceButton : public QToolButton {
public:
    explicit ChoiceButton(QMenu* menu) : m_menu(menu)
    {
        menu->installEventFilter(this);
        connect(menu->menuAction(), &QAction::changed, this, &ChoiceButton::showChoice);
        showChoice();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::ActionChanged)
            showChoice();
        return false;
    }

private:
    void showChoice()
    {
        setEnabled(m_menu->menuAction()->isEnabled());
        for (const QAction* action : m_menu->actions()) {
            if (action->isChecked())
                setText(action->iconText());
        }
    }

    QMenu* m_menu;
};

QToolButton* opening(QMenu* menu, const QString& help, QToolButton* button)
{
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolTip(help);
    button->setAccessibleName(help);
    return button;
}

} // namespace

QToolButton* makeMenuButton(QMenu* menu, const QString& help)
{
    auto* button = new QToolButton;
    button->setText(menu->title());
    return opening(menu, help, button);
}

QToolButton* makeChoiceButton(QMenu* menu, const QString& help)
{
    return opening(menu, help, new ChoiceButton(menu));
}

QAction* makeContrastSliders(DisplaySettings& settings, QMenu* menu)
{
    auto* sliders = new QWidget;
    auto* form = new QFormLayout(sliders);
    const auto addSlider = [&](const char* name, const QString& label, int DisplayOptions::* option) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(name);
        slider->setRange(-DisplayOptions::mostSteps, DisplayOptions::mostSteps);
        slider->setPageStep(1);
        slider->setTickPosition(QSlider::TicksBelow);
        slider->setTickInterval(DisplayOptions::mostSteps);
        follow(settings, slider, [slider, &settings, option] { slider->setValue(settings.options().*option); });
        QObject::connect(slider, &QSlider::valueChanged, &settings,
                         [&settings, option](int steps) { settings.set(option, steps); });
        form->addRow(label, slider);
    };
    addSlider("brightnessSlider", QObject::tr("Brightness"), &DisplayOptions::brightness);
    addSlider("contrastSlider", QObject::tr("Contrast"), &DisplayOptions::contrast);
    auto* action = new QWidgetAction(menu);
    action->setDefaultWidget(sliders);
    return action;
}

} // namespace earmark
