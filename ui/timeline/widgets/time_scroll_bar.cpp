#include "timeline/widgets/time_scroll_bar.h"

#include <QScrollBar>

namespace earmark {
namespace {

/// A long recording has more samples than an int can count.
double samplesPerStep(const Viewport& viewport)
{
    return std::max(1.0, static_cast<double>(viewport.recordingLength()) / 1e9);
}

} // namespace

QScrollBar* makeTimeScrollBar(Viewport& viewport)
{
    auto* bar = new QScrollBar(Qt::Horizontal);
    bar->setObjectName("timeScrollBar");
    const auto follow = [bar, &viewport] {
        const auto steps = [&](double samples) { return qRound(samples / samplesPerStep(viewport)); };
        const Span<double> window = viewport.window();
        const QSignalBlocker blocker(bar);
        bar->setRange(0, steps(static_cast<double>(viewport.recordingLength()) - window.length()));
        bar->setPageStep(steps(window.length()));
        bar->setSingleStep(steps(window.length() / 10));
        bar->setValue(steps(window.start));
    };
    QObject::connect(&viewport, &Viewport::changed, bar, follow);
    QObject::connect(bar, &QScrollBar::valueChanged, &viewport,
                     [&viewport](int value) { viewport.scrollTo(value * samplesPerStep(viewport)); });
    follow();
    return bar;
}

} // namespace earmark
