#pragma once

#include "document/document.h"

class QHelpEvent;
class QWidget;

namespace earmark {

QString bandText(FrequencyBand band);

/// A line each for the class, the time, and whichever of band, channel and note the event has.
QString eventText(const Document& document, const Event& event);

/// Hides the tool tip if the text is empty.
void showPlainToolTip(const QHelpEvent& help, const QString& text, QWidget* widget);

} // namespace earmark
