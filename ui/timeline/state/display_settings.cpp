#include "timeline/state/display_settings.h"

#include <QSettings>

namespace earmark {
namespace {

template <typename Visitor>
void forEachOption(DisplayOptions& options, Visitor visit)
{
    visit("display/scale", options.scale);
    visit("display/colourMap", options.colourMap);
    visit("display/windowLength", options.windowLength);
    visit("display/brightness", options.brightness);
    visit("display/contrast", options.contrast);
    visit("display/showsWaveform", options.showsWaveform);
}

/// The settings file may have been edited.
DisplayOptions withinLimits(DisplayOptions options)
{
    options.scale = std::clamp(options.scale, FrequencyScale::Linear, FrequencyScale::Mel);
    options.colourMap = std::clamp(options.colourMap, ColourMap::Heat, ColourMap::GreyOnWhite);
    if (std::ranges::count(DisplayOptions::windowLengths, options.windowLength) == 0)
        options.windowLength = 0;
    for (int* steps : {&options.brightness, &options.contrast})
        *steps = std::clamp(*steps, -DisplayOptions::mostSteps, DisplayOptions::mostSteps);
    return options;
}

} // namespace

DisplaySettings::DisplaySettings()
{
    const QSettings settings;
    forEachOption(m_options, [&]<typename Value>(const char* key, Value& value) {
        value = static_cast<Value>(settings.value(key, static_cast<int>(value)).toInt());
    });
    m_options = withinLimits(m_options);
}

void DisplaySettings::store(const DisplayOptions& options)
{
    if (withinLimits(options) == m_options)
        return;
    m_options = withinLimits(options);
    QSettings settings;
    forEachOption(m_options, [&](const char* key, auto value) { settings.setValue(key, static_cast<int>(value)); });
    emit changed();
}

} // namespace earmark
