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
         .help = tr("Zoom to the selection"),
         .keys = {Qt::CTRL | Qt::Key_E},
         .canRun = [this] { return !selection().extent().isEmpty(); },
         .run = [this, &viewport] { viewport.zoomTo(selection().extent()); }})
        ->setIcon(glyphIcon(Glyph::ZoomToSelection));
    add({.name = "zoomToFit",
         .text = tr("Zoom to &Fit"),
         .help = tr("Show the whole recording"),
         .keys = {Qt::CTRL | Qt::Key_F},
         .canRun = canZoomOut,
         .run = [&viewport] { viewport.zoomTo({0, viewport.recordingLength()}); }})
        ->setIcon(glyphIcon(Glyph::ZoomToFit));
    connect(&viewport, &Viewport::changed, this, &ViewCommands::refresh);
}

double ViewCommands::anchor() const
{
    const SampleSpan extent = selection().extent();
    const std::int64_t sample = state().player.position().value_or(extent.start + extent.length() / 2);
    const Span<double> window = state().viewport.window();
    return state().viewport.visible().contains(sample) ? static_cast<double>(sample) : (window.start + window.end) / 2;
}

} // namespace earmark
