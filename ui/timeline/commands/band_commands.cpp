#include "timeline/commands/band_commands.h"

namespace earmark {
namespace {

constexpr double stepOfHeight = 0.02;

} // namespace

BandCommands::BandCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    add({.name = "applyBand",
         .text = tr("&Give Events the Band"),
         .help = tr("Give the selected events the band of the selected rectangle, or of the latest one"),
         .keys = {Qt::Key_V},
         .canRun = [this] { return m_rectangleBand && selection().hasEvents(); },
         .run = [this] { setBandOfEvents(m_rectangleBand, tr("Set Band")); }});
    add({.name = "removeBand",
         .text = tr("&Remove Band"),
         .help = tr("Take the band away from the selected rectangle, or else from the selected events"),
         .keys = {Qt::SHIFT | Qt::Key_V},
         .canRun =
             [this] { return selection().band() || (selection().items().size() != 1 && selection().hasEvents()); },
         .run =
             [this] {
                 if (selection().content().band)
                     selection().setRange(*selection().range());
                 else
                     setBandOfEvents({}, tr("Remove Band"));
             }});
    addSeparator();
    addNudge("raiseBand", tr("Raise Band"), Qt::ALT | Qt::Key_Up, Ends::Both);
    addNudge("lowerBand", tr("Lower Band"), Qt::ALT | Qt::Key_Down, Ends::Both);
    addNudge("raiseBandTop", tr("Raise Top of Band"), Qt::SHIFT | Qt::Key_Up, Ends::End);
    addNudge("lowerBandTop", tr("Lower Top of Band"), Qt::SHIFT | Qt::Key_Down, Ends::End);
    addNudge("raiseBandBottom", tr("Raise Bottom of Band"), Qt::ALT | Qt::SHIFT | Qt::Key_Up, Ends::Start);
    addNudge("lowerBandBottom", tr("Lower Bottom of Band"), Qt::ALT | Qt::SHIFT | Qt::Key_Down, Ends::Start);

    connect(&selection(), &Selection::changed, this, [this] {
        if (selection().content().band) {
            m_rectangleBand = selection().content().band;
            refresh();
        }
    });
    connect(&document(), &Document::currentRecordingChanged, this, [this] { m_rectangleBand.reset(); });
}

void BandCommands::addNudge(const char* name, const QString& text, QKeyCombination key, Ends ends)
{
    const double shift = key.key() == Qt::Key_Up ? -stepOfHeight : stepOfHeight;
    add({.name = name,
         .text = text,
         .help = tr("Nudge the band of the selected range or events, or start one"),
         .keys = {key},
         .canRun = [this] { return selection().range() || selection().hasEvents(); },
         .run = [this, ends, shift] { nudge(ends, shift); },
         .needsFocus = true});
}

void BandCommands::nudge(Ends ends, double shift)
{
    const FrequencyAxis& axis = state().frequencies;
    const auto nudged = [&](const std::optional<FrequencyBand>& band) {
        return band ? shiftedBand(*band, ends, shift, axis) : FrequencyBand{axis.hertzAt(0.75), axis.hertzAt(0.25)};
    };
    if (const auto range = selection().range()) {
        selection().setRange(*range, nudged(selection().band()));
        return;
    }
    std::vector<Event> events = selection().events();
    // Among boxes, an event that has no band is not given one by accident.
    const bool hasBoxes = std::ranges::any_of(events, [](const Event& event) { return event.band.has_value(); });
    for (Event& event : events) {
        if (event.band || !hasBoxes)
            event.band = nudged(event.band);
    }
    document().changeEvents(events, tr("Nudge Band"));
}

void BandCommands::setBandOfEvents(std::optional<FrequencyBand> band, const QString& description)
{
    std::vector<Event> events = selection().events();
    selection().selectEvents(events);
    for (Event& event : events)
        event.band = band;
    document().changeEvents(events, description);
}

} // namespace earmark
