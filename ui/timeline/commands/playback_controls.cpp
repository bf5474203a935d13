#include "timeline/commands/playback_controls.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace earmark {
namespace {

constexpr int sliderWidth = 72;

template <typename Widget>
Widget* makeControl(const char* name, const QString& description)
{
    auto* widget = new Widget;
    widget->setObjectName(name);
    widget->setToolTip(description);
    widget->setAccessibleName(description);
    widget->setFocusPolicy(Qt::NoFocus);
    return widget;
}

} // namespace

QWidget* makeSpeedControl(PlaybackSettings& settings)
{
    auto* box = makeControl<QComboBox>("speedBox", PlaybackSettings::tr("Playback speed"));
    for (const int percent : PlaybackSettings::speedPercents)
        box->addItem(PlaybackSettings::speedText(percent));
    box->setMaxVisibleItems(box->count());

    const auto show = [box, &settings] { box->setCurrentIndex(settings.speedIndex()); };
    show();
    QObject::connect(&settings, &PlaybackSettings::changed, box, show);
    QObject::connect(box, &QComboBox::currentIndexChanged, &settings, &PlaybackSettings::setSpeedIndex);
    return box;
}

QWidget* makeKeepPitchControl(QAction* keepPitch)
{
    auto* button = makeControl<QToolButton>("keepPitchButton", {});
    button->setDefaultAction(keepPitch);
    button->setAutoRaise(true);
    return button;
}

QWidget* makeGainControl(PlaybackSettings& settings)
{
    auto* slider = makeControl<QSlider>("gainSlider", PlaybackSettings::tr("Playback gain"));
    slider->setOrientation(Qt::Horizontal);
    slider->setRange(PlaybackSettings::lowestGain, PlaybackSettings::highestGain);
    slider->setPageStep(PlaybackSettings::gainStep);
    slider->setFixedWidth(sliderWidth);

    auto* readOut = makeControl<QToolButton>("gainButton", PlaybackSettings::tr("Playback gain; click for 0 dB"));
    readOut->setAutoRaise(true);
    // Its text changes, which must not move the slider under the pointer.
    readOut->setText(PlaybackSettings::gainText(PlaybackSettings::highestGain));
    readOut->setFixedWidth(readOut->sizeHint().width());

    const auto show = [slider, readOut, &settings] {
        slider->setValue(settings.gainDecibels());
        readOut->setText(PlaybackSettings::gainText(settings.gainDecibels()));
    };
    show();
    QObject::connect(&settings, &PlaybackSettings::changed, slider, show);
    QObject::connect(slider, &QSlider::valueChanged, &settings, &PlaybackSettings::setGainDecibels);
    QObject::connect(readOut, &QToolButton::clicked, &settings, [&settings] { settings.setGainDecibels(0); });

    auto* control = new QWidget;
    control->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(control);
    row->setContentsMargins(2, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(slider);
    row->addWidget(readOut);
    return control;
}

} // namespace earmark
