#include "delivery_options.h"

#include "base/error.h"

namespace earmark {

QList<QCommandLineOption> deliveryOptions()
{
    return {{{"o", "output"}, QObject::tr("Where to write the events."), "PATH"},
            formatOption(),
            {"project", QObject::tr("Also load the events into this project, as proposals to review."), "PROJECT"},
            {"clips", QObject::tr("Also write each event as a WAV file, in a folder for its class."), "FOLDER"},
            {"clip-margin", QObject::tr("Audio to keep on each side of a clip. The default is 0."), "SECONDS", "0"},
            {"activity", QObject::tr("Also write tables and plots of the events by hour and day."), "FOLDER"},
            {"clock-offset", QObject::tr("Add this to the recorders' clocks, for local time."), "HOURS", "0"}};
}

Delivery deliveryFrom(const Arguments& arguments)
{
    for (const auto& [option, needed] : {std::pair("clip-margin", "clips"), std::pair("clock-offset", "activity")}) {
        if (arguments.has(option) && !arguments.has(needed))
            throw Error(QObject::tr("--%1 has no effect without --%2").arg(option, needed));
    }
    constexpr double widestMargin = 60;
    constexpr double largestOffset = 24;
    Delivery delivery{.labelPath = arguments.required("output"),
                      .format = arguments.text("format"),
                      .clipsFolder = arguments.text("clips"),
                      .clipMarginSeconds = arguments.number("clip-margin", 0, widestMargin),
                      .activityFolder = arguments.text("activity"),
                      .clockOffsetHours = arguments.number("clock-offset", -largestOffset, largestOffset),
                      .projectPath = arguments.text("project")};
    requireDeliverable(delivery);
    return delivery;
}

} // namespace earmark
