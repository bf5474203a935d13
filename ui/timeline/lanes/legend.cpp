#include "timeline/lanes/legend.h"

#include "timeline/commands/labelling_state.h"
#include "timeline/lanes/event_text.h"
#include "timeline/lanes/lane_symbols.h"
#include "timeline/widgets/appearance.h"
#include "timeline/widgets/scales.h"

#include <QHelpEvent>
#include <QToolTip>

namespace earmark {
namespace {

constexpr int margin = 8;
constexpr int swatchWidth = 22;
constexpr int textOffset = swatchWidth + 5;
constexpr int spacing = 14;

} // namespace

Legend::Legend(TimelineState& state, QWidget* parent)
    : QWidget(parent), m_state(state), m_labelling(LabellingState::of(state))
{
    connect(&m_labelling, &LabellingState::changed, this, qOverload<>(&QWidget::update));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&state.selection, &Selection::changed, this, qOverload<>(&QWidget::update));
    for (const auto signal :
         {&Document::currentRecordingChanged, &Document::labelsChanged, &Document::predictionChanged})
        connect(&state.document, signal, this, qOverload<>(&QWidget::update));
}

QSize Legend::sizeHint() const
{
    return {0, fontMetrics().height() + 10};
}

std::vector<Legend::Entry> Legend::entries() const
{
    using Swatch = const QRectF&;
    std::vector<Entry> all{{tr("Event"), tr("A person has labelled this sound."),
                            [](LaneSymbols& symbols, Swatch swatch) { symbols.drawEvent(swatch, false); }},
                           {tr("Checked"), tr("Every sound of this class is labelled here. The rest counts as absent."),
                            [](LaneSymbols& symbols, Swatch swatch) { symbols.drawChecked(swatch); }},
                           {tr("Unknown"), tr("Nobody has looked for this class here, so training leaves it out."),
                            [](LaneSymbols& symbols, Swatch swatch) { symbols.drawUnknown(swatch); }}};
    const Prediction& prediction = m_state.document.prediction();
    if (!prediction.scores.empty() || !prediction.proposals.empty()) {
        all.push_back({tr("Proposal"), tr("The model hears this class here. Accept it or reject it."),
                       [](LaneSymbols& symbols, Swatch swatch) { symbols.drawProposal(swatch, true, false); }});
        all.push_back({tr("Reviewed"), tr("A proposal in time that is labelled or checked."),
                       [](LaneSymbols& symbols, Swatch swatch) { symbols.drawProposal(swatch, false, false); }});
    }
    if (!prediction.scores.empty()) {
        all.push_back({tr("Score"), tr("How sure the model is. It proposes what rises above the dotted threshold."),
                       [](LaneSymbols& symbols, Swatch swatch) {
                           symbols.drawScores(swatch,
                                              {0,    0,     0,     0.05F, 0.1F, 0.2F, 0.4F, 0.6F,  0.75F, 0.85F, 0.9F,
                                               0.9F, 0.85F, 0.75F, 0.6F,  0.4F, 0.2F, 0.1F, 0.05F, 0,     0,     0});
                           symbols.drawThreshold(swatch, 0.5);
                       }});
    }
    int x = margin;
    for (Entry& entry : all) {
        entry.rect = QRect(x, 0, textOffset + fontMetrics().horizontalAdvance(entry.name), height());
        x += entry.rect.width() + spacing;
    }
    const int end = width() - margin - fontMetrics().horizontalAdvance(readout()) - spacing;
    std::erase_if(all, [end](const Entry& entry) { return entry.rect.right() >= end; });
    return all;
}

QString Legend::readout() const
{
    const Selection& selection = m_state.selection;
    const auto& drafts = selection.drafts();
    QStringList parts;
    if (m_labelling.isSticky())
        parts << tr("Sticky: %1").arg(className(m_state.document, selection.currentClass()).simplified());
    if (selection.items().size() > 1)
        parts << tr("%L1 selected").arg(selection.items().size());
    if (!drafts.empty() || !selection.isEmpty())
        parts << spanText(drafts.empty() ? selection.extent() : drafts.front().span, m_state.viewport.sampleRate());
    if (const auto band = drafts.empty() ? selection.band() : drafts.front().band)
        parts << bandText(*band);
    if (!parts.isEmpty())
        return parts.join(", ");
    const bool isUntouched = m_state.document.labels().events.empty() && !m_state.document.classes().empty();
    return isUntouched ? tr("Drag in a lane to draw an event") : QString();
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    LaneSymbols symbols(painter, palette(), paletteColour(0));
    const QRect line = rect().adjusted(margin, 0, -margin, 0);
    const QString text = fontMetrics().elidedText(readout(), Qt::ElideLeft, line.width());
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, text);
    for (const Entry& entry : entries()) {
        const QRect swatch(entry.rect.left(), height() / 2 - 7, swatchWidth, 14);
        painter.fillRect(swatch.adjusted(-1, -1, 1, 1), dividerColour(palette()));
        symbols.drawChecked(swatch);
        entry.draw(symbols, swatch);
        painter.setPen(mutedText(palette()));
        painter.drawText(entry.rect.adjusted(textOffset, 0, spacing, 0), Qt::AlignVCenter, entry.name);
    }
}

bool Legend::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (const Entry& entry : entries()) {
        if (entry.rect.contains(help->pos()))
            QToolTip::showText(help->globalPos(), entry.meaning, this, entry.rect);
    }
    return true;
}

} // namespace earmark
