#pragma once

#include <QWidget>

namespace earmark {

/// For sizes that are counted in Latin letters. The average character of a Korean font is as wide as two.
inline int letterWidth(const QWidget* widget)
{
    const QFontMetrics metrics = widget->fontMetrics();
    return std::min(metrics.averageCharWidth(), metrics.horizontalAdvance('x'));
}

} // namespace earmark
