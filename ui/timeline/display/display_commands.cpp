#include "timeline/display/display_commands.h"

#include "timeline/display/display_controls.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolButton>

namespace earmark {

DisplayCommands::DisplayCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    addSeparator();
    addScales();
    addWindowLengths();
    addColourMaps();
    addContrast();
    addChannels();
    DisplaySettings& display = state.display;
    m_showWaveform = add({.name = "showWaveform",
                          .text = tr("&Waveform"),
                          .help = tr("Show or hide the waveform"),
                          .keys = {Qt::Key_W},
                          .canRun = [this] { return hasRecording(); },
                          .run = [&display] { display.set(&DisplayOptions::showsWaveform, !display->showsWaveform); }});
    m_showWaveform->setCheckable(true);
    follow(display, m_showWaveform, [this, &display] { m_showWaveform->setChecked(display->showsWaveform); });
    connect(&display, &DisplaySettings::changed, this, &DisplayCommands::refresh);
}

QMenu* DisplayCommands::addMenu(const char* name, const QString& title)
{
    auto* menu = new QMenu(title, panel());
    menu->menuAction()->setObjectName(name);
    add(menu->menuAction());
    const auto enable = [this, menu] { menu->menuAction()->setEnabled(hasRecording()); };
    connect(&state(), &TimelineState::audioChanged, this, enable);
    enable();
    return menu;
}

template <typename Value>
void DisplayCommands::addChoice(QMenu* menu, Command command, Value DisplayOptions::* option, Value value)
{
    DisplaySettings& display = state().display;
    command.canRun = [this] { return hasRecording(); };
    command.run = [&display, option, value] { display.set(option, value); };
    QAction* action = make(command);
    action->setCheckable(true);
    action->setActionGroup(menu->isEmpty() ? new QActionGroup(this) : menu->actions().constFirst()->actionGroup());
    menu->addAction(action);
    follow(display, action,
           [action, &display, option, value] { action->setChecked(display.options().*option == value); });
}

void DisplayCommands::addStep(QMenu* menu, Command command, int DisplayOptions::* option, int step)
{
    DisplaySettings& display = state().display;
    const auto next = [&display, option, step] { return display.options().*option + step; };
    command.canRun = [next] { return std::abs(next()) <= DisplayOptions::mostSteps; };
    command.run = [&display, option, next] { display.set(option, next()); };
    menu->addAction(make(command));
}

void DisplayCommands::addScales()
{
    using enum FrequencyScale;
    m_scales = addMenu("scaleMenu", tr("Frequency S&cale"));
    const auto option = &DisplayOptions::scale;
    addChoice(m_scales, {"linearScale", tr("&Linear Scale"), tr("Linear"), tr("Give each hertz the same height")},
              option, Linear);
    addChoice(m_scales, {"logScale", tr("L&ogarithmic Scale"), tr("Log"), tr("Give each octave the same height")},
              option, Logarithmic);
    addChoice(m_scales, {"melScale", tr("&Mel Scale"), tr("Mel"), tr("Space frequencies as the models do")}, option,
              Mel);
    m_scales->addSeparator();
    DisplaySettings& display = state().display;
    m_scales->addAction(
        make({.name = "nextScale",
              .text = tr("&Next Scale"),
              .help = tr("Go through the linear, logarithmic and mel scales"),
              .keys = {Qt::CTRL | Qt::Key_4},
              .canRun = [this] { return hasRecording(); },
              .run =
                  [&display] {
                      const FrequencyScale now = display->scale;
                      display.set(&DisplayOptions::scale, now == Linear ? Logarithmic : now == Mel ? Linear : Mel);
                  }}));
}

void DisplayCommands::addWindowLengths()
{
    m_windowLengths = addMenu("windowLengthMenu", tr("Window Si&ze"));
    const auto option = &DisplayOptions::windowLength;
    addChoice(
        m_windowLengths,
        {.name = "automaticWindow", .text = tr("&Automatic Window Size"), .help = tr("Follow the rate and the zoom")},
        option, 0);
    for (const int length : DisplayOptions::windowLengths) {
        const QByteArray name = "window" + QByteArray::number(length);
        addChoice(m_windowLengths,
                  {.name = name.constData(),
                   .text = tr("Window of %1 Samples").arg(length),
                   .help = tr("A longer window is sharper in frequency, and a shorter one in time")},
                  option, length);
    }
}

void DisplayCommands::addColourMaps()
{
    m_colourMaps = addMenu("colourMapMenu", tr("Colo&urs"));
    const auto addMap = [this](const char* name, const QString& text, ColourMap map) {
        addChoice(m_colourMaps, {.name = name, .text = text, .help = tr("Draw the spectrogram in these colours")},
                  &DisplayOptions::colourMap, map);
    };
    addMap("heatColours", tr("&Heat Colours"), ColourMap::Heat);
    addMap("seaColours", tr("&Sea Colours"), ColourMap::Sea);
    addMap("greyOnBlack", tr("Grey on &Black"), ColourMap::GreyOnBlack);
    addMap("greyOnWhite", tr("Grey on &White"), ColourMap::GreyOnWhite);
}

void DisplayCommands::addContrast()
{
    QMenu* menu = addMenu("contrastMenu", tr("&Brightness and Contrast"));
    addStep(menu, {"lessBrightness", tr("&Less Brightness"), {}, tr("Hide faint sounds"), {Qt::CTRL | Qt::Key_5}},
            &DisplayOptions::brightness, -1);
    addStep(menu, {"moreBrightness", tr("More &Brightness"), {}, tr("Show fainter sounds"), {Qt::CTRL | Qt::Key_6}},
            &DisplayOptions::brightness, 1);
    addStep(
        menu,
        {"lessContrast", tr("L&ess Contrast"), {}, tr("Spread the colours over more decibels"), {Qt::CTRL | Qt::Key_7}},
        &DisplayOptions::contrast, -1);
    addStep(menu,
            {"moreContrast",
             tr("More &Contrast"),
             {},
             tr("Spread the colours over fewer decibels"),
             {Qt::CTRL | Qt::Key_8}},
            &DisplayOptions::contrast, 1);
    DisplaySettings& display = state().display;
    m_automaticContrast = make({.name = "automaticContrast",
                                .text = tr("&Automatic Brightness and Contrast"),
                                .help = tr("Let the recording's levels set brightness and contrast"),
                                .keys = {Qt::CTRL | Qt::Key_0},
                                .canRun = [&display] { return display->brightness != 0 || display->contrast != 0; },
                                .run =
                                    [&display] {
                                        display.set(&DisplayOptions::brightness, 0);
                                        display.set(&DisplayOptions::contrast, 0);
                                    }});
    menu->addSeparator();
    menu->addAction(m_automaticContrast);
}

int DisplayCommands::channelCount() const
{
    return hasRecording() ? document().recording()->channels : 0;
}

void DisplayCommands::addChannels()
{
    m_channels = addMenu("channelMenu", tr("Chann&el"));
    m_channelChoices = new QActionGroup(this);
    m_channels->addAction(make({.name = "nextChannel",
                                .text = tr("&Next Channel"),
                                .help = tr("Go through the channels and their mean"),
                                .keys = {Qt::CTRL | Qt::Key_9},
                                .canRun = [this] { return channelCount() > 1; },
                                .run =
                                    [this] {
                                        const int next = state().channel().value_or(-1) + 1;
                                        state().setChannel(next < channelCount() ? std::optional(next) : std::nullopt);
                                    }}));
    m_channels->addSeparator();
    connect(&state(), &TimelineState::audioChanged, this, &DisplayCommands::followChannels);
    followChannels();
}

void DisplayCommands::followChannels()
{
    for (auto number = static_cast<int>(m_channelChoices->actions().size()); number <= channelCount(); ++number) {
        const QByteArray name = number == 0 ? "meanOfChannels" : "channel" + QByteArray::number(number);
        const auto channel = number == 0 ? std::nullopt : std::optional(number - 1);
        QAction* action = make({.name = name.constData(),
                                .text = channel ? tr("Channel %1").arg(number) : tr("&Mean of All Channels"),
                                .shortText = channel ? tr("Ch. %1").arg(number) : tr("Mean"),
                                .help = tr("Show, play and label this"),
                                .canRun = [this] { return hasRecording(); },
                                .run = [this, channel] { state().setChannel(channel); }});
        action->setCheckable(true);
        m_channels->addAction(m_channelChoices->addAction(action));
    }
    const QList<QAction*> choices = m_channelChoices->actions();
    for (int number = 1; number < choices.size(); ++number)
        choices[number]->setVisible(number <= channelCount());
    choices[state().channel().value_or(-1) + 1]->setChecked(true);
    m_channels->menuAction()->setEnabled(channelCount() > 1);
}

QList<QWidget*> DisplayCommands::makeControls()
{
    return {makeChoiceButton(m_scales, tr("Frequency scale")),
            makeChoiceButton(m_channels, tr("The channel to show, play and label")), makeDisplayButton()};
}

QWidget* DisplayCommands::makeDisplayButton()
{
    auto* menu = new QMenu(tr("Display"), panel());
    menu->setObjectName("displayMenu");
    menu->addAction(makeContrastSliders(state().display, menu));
    menu->addAction(m_automaticContrast);
    menu->addSeparator();
    menu->addActions(m_colourMaps->actions());
    menu->addSeparator();
    menu->addMenu(m_windowLengths);
    menu->addAction(m_showWaveform);
    return makeMenuButton(menu, tr("Brightness, contrast, colours and window size"));
}

} // namespace earmark
