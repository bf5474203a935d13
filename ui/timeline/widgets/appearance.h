#pragma once

#include "document/class_appearance.h"

#include <QPalette>

namespace earmark {

/// So many classes, from the first, have a digit key.
constexpr int classesWithKeys = 10;

constexpr QRgb playheadColour = 0x12c48b;

/// 1 to 9, then 0, then nothing.
QString classKey(int classIndex);

QColor withAlpha(QColor colour, double alpha);
QColor blend(const QColor& from, const QColor& to, double fraction);

/// Black or white.
QColor textColourOn(const QColor& background);

/// The colour, changed enough for a thin line of it to show on the palette's base.
QColor lineColour(const QColor& colour, const QPalette& palette);
QColor accentColour(const QPalette& palette);
QColor mutedText(const QPalette& palette);
QColor dividerColour(const QPalette& palette);

/// Keeps an ampersand from becoming a mnemonic.
QString menuText(QString text);

} // namespace earmark
