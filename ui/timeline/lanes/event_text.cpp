#include "timeline/lanes/event_text.h"

#include "document/class_appearance.h"
#include "jobs/messages.h"
#include "timeline/widgets/scales.h"

#include <QHelpEvent>
#include <QToolTip>

#include <cmath>

namespace earmark {

QString bandText(FrequencyBand band)
{
    return QObject::tr("%1 to %2").arg(frequencyText(std::round(band.start)), frequencyText(std::round(band.end)));
}

QString eventText(const Document& document, const Event& event)
{
    QStringList lines{className(document, event.classId), spanText(event.span, document.recording()->sampleRate)};
    if (event.band)
        lines << bandText(*event.band);
    if (event.channel)
        lines << QObject::tr("Channel %1").arg(*event.channel + 1LL);
    if (!event.note.isEmpty())
        lines << event.note;
    return lines.join('\n');
}

void showPlainToolTip(const QHelpEvent& help, const QString& text, QWidget* widget)
{
    QToolTip::showText(help.globalPos(), text.isEmpty() ? text : asPlainToolTip(text), widget);
}

} // namespace earmark
