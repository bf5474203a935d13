#include "timeline/commands/view_commands.h"

#include "timeline/widgets/icons.h"

namespace earmark {

ViewCommands::ViewCommands(TimelineState& state, QWidget* panel) : Commands(state, panel)
{
    Viewport& viewport = state.viewport;
    const auto canZoomOut = [&viewport] { return viewport.canZoomOut(); };
    add({.name = "zoomIn",
         .text = tr("Zoom &In"),
         .help = tr("Zoom in"),
         .keys = {Qt::CTRL | Qt::Key_1},
         .canRun = [&viewport] { return viewport.canZoomIn(); },
         .run = [this, &viewport] { viewport.zoom(2, anchor()); }})
        ->setIcon(glyphIcon(Glyph::ZoomIn));
    add({.name = "zoomNormal",
         .text = tr("Zoom &Normal"),
         .help = tr("Show 30 seconds"),
         .keys = {Qt::CTRL | Qt::Key_2},
         .canRun = [this] { return hasRecording(); },
         .run = [this, &viewport] { viewport.zoomNormal(anchor()); }});
    add({.name = "zoomOut",
         .text = tr("Zoom &Out"),
         .help = tr("Zoom out"),
         .keys = {Qt::CTRL | Qt::Key_3},
         .canRun = canZoomOut,
         .run = [this, &viewport] { viewport.zoom(0.5, anchor()); }})
        ->setIcon(glyphIcon(Glyph::ZoomOut));
    add({.name = "zoomToSelection",
         .text = tr("Zoom to &Selection"),
         .help = tr("Zoom to the selection, and to its band if it has one"),
         .keys = {Qt::CTRL | Qt::Key_E},
         .canRun = [this] { return !selection().extent().isEmpty(); },
         .run = [this] { zoomToSelection(); }})
        ->setIcon(glyphIcon(Glyph::ZoomToSelection));
    add({.name = "zoomToFit",
         .text = tr("Zoom to &Fit"),
         .help = tr("Show the whole recording"),
         .keys = {Qt::CTRL | Qt::Key_F},
         .canRun = canZoomOut,
         .run = [&viewport] { viewport.zoomTo({0, viewport.recordingLength()}); }})
        ->setIcon(glyphIcon(Glyph::ZoomToFit));
    connect(&viewport, &Viewport::changed, this, &ViewCommands::refresh);
    addSeparator();
    addFrequencyCommands();
}

void ViewCommands::addFrequencyCommands()
{
    FrequencyAxis& axis = state().frequencies;
    const auto canZoomOut = [&axis] { return axis.canZoomOut(); };
    add({.name = "zoomFrequencyIn",
         .text = tr("Zoom In on F&requency"),
         .help = tr("Show a narrower band"),
         .keys = {Qt::CTRL | Qt::Key_Up},
         .canRun = [this, &axis] { return hasRecording() && axis.canZoomIn(); },
         .run = [this, &axis] { axis.zoom(2, frequencyAnchor()); }});
    add({.name = "zoomFrequencyOut",
         .text = tr("Zoom Out on Fre&quency"),
         .help = tr("Show a wider band"),
         .keys = {Qt::CTRL | Qt::Key_Down},
         .canRun = canZoomOut,
         .run = [this, &axis] { axis.zoom(0.5, frequencyAnchor()); }});
    add({.name = "scrollFrequencyUp",
         .text = tr("&Higher Frequencies"),
         .help = tr("Move the view to higher frequencies"),
         .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_Up},
         .canRun = canZoomOut,
         .run = [&axis] { axis.scrollBy(0.25); }});
    add({.name = "scrollFrequencyDown",
         .text = tr("&Lower Frequencies"),
         .help = tr("Move the view to lower frequencies"),
         .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_Down},
         .canRun = canZoomOut,
         .run = [&axis] { axis.scrollBy(-0.25); }});
    add({.name = "zoomFrequencyToFit",
         .text = tr("&All Frequencies"),
         .help = tr("Show all frequencies"),
         .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
         .canRun = canZoomOut,
         .run = [&axis] { axis.showAll(); }});
    connect(&axis, &FrequencyAxis::changed, this, &ViewCommands::refresh);
}

void ViewCommands::zoomToSelection()
{
    state().viewport.zoomTo(selection().extent());
    if (const auto band = selection().band())
        state().frequencies.zoomTo(*band);
}

double ViewCommands::frequencyAnchor() const
{
    const FrequencyAxis& axis = state().frequencies;
    if (const auto band = selection().band(); band && band->overlaps(axis.visible()))
        return std::clamp((axis.positionOf(band->start) + axis.positionOf(band->end)) / 2, 0.0, 1.0);
    // Most sounds are low, so a view that reaches the bottom stays there.
    return axis.visible().start <= axis.lowest() ? 1 : 0.5;
}

double ViewCommands::anchor() const
{
    const SampleSpan extent = selection().extent();
    const std::int64_t sample = state().player.position().value_or(extent.start + extent.length() / 2);
    const Span<double> window = state().viewport.window();
    return state().viewport.visible().contains(sample) ? static_cast<double>(sample) : (window.start + window.end) / 2;
}

} // namespace earmark
