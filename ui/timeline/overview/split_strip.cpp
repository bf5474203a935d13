#include "timeline/overview/split_strip.h"

#include "project/split_title.h"
#include "timeline/widgets/appearance.h"

#include <QPainter>

namespace earmark {

SplitStrip::SplitStrip(TimelineState& state, QWidget* parent) : Track(state, parent)
{
    setObjectName("splits");
    setToolTip(tr("Models learn only from the train blocks. Blank time gets its split when you label it and train."));
    setFixedHeight(fontMetrics().height() + 2);
    connect(&state.document, &Document::currentRecordingChanged, this, &SplitStrip::followRecording);
    connect(&state.document, &Document::recordingsChanged, this, &SplitStrip::followRecording);
    followRecording();
}

void SplitStrip::followRecording()
{
    const Recording* recording = state().document.recording();
    setVisible(recording != nullptr && !recording->splits.empty() && !recording->wholeSplit());
    invalidate();
}

void SplitStrip::paintContent(QPainter& painter)
{
    const Recording* recording = state().document.recording();
    if (recording == nullptr)
        return;
    painter.setPen(mutedText(palette()));
    painter.drawText(QRect(10, 0, Viewport::left - 10, height()), Qt::AlignVCenter, tr("Split"));
    painter.setPen(palette().color(QPalette::WindowText));
    painter.setClipRect(timeArea());
    for (const Split split : {Split::Train, Split::Validation, Split::Test}) {
        for (const SampleSpan& span : recording->spansIn(split).within(viewport().visible())) {
            const QRectF block(QPointF(viewport().paintedXOf(span.start), 1),
                               QPointF(viewport().paintedXOf(span.end), height() - 1));
            painter.fillRect(block, withAlpha(paletteColour(static_cast<int>(split)), 0.3));
            painter.drawText(block, Qt::AlignCenter,
                             fontMetrics().elidedText(splitTitle(split), Qt::ElideRight, qRound(block.width())));
        }
    }
}

} // namespace earmark
