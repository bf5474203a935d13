#include "timeline/widgets/appearance.h"

#include <cmath>

namespace earmark {
namespace {

double luma(const QColor& colour)
{
    return 0.299 * colour.redF() + 0.587 * colour.greenF() + 0.114 * colour.blueF();
}

} // namespace

QString classKey(int classIndex)
{
    return classIndex >= 0 && classIndex < classesWithKeys ? QString::number((classIndex + 1) % 10) : QString();
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor blend(const QColor& from, const QColor& to, double fraction)
{
    const auto mix = [&](int a, int b) { return qRound(std::lerp(a, b, fraction)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor textColourOn(const QColor& background)
{
    return luma(background) > 0.5 ? Qt::black : Qt::white;
}

QColor lineColour(const QColor& colour, const QPalette& palette)
{
    const double difference = std::abs(luma(colour) - luma(palette.color(QPalette::Base)));
    return blend(colour, palette.color(QPalette::Text), std::max(0.0, 0.55 - difference));
}

QColor accentColour(const QPalette& palette)
{
    return lineColour(palette.color(QPalette::Active, QPalette::Highlight), palette);
}

QColor mutedText(const QPalette& palette)
{
    return blend(palette.color(QPalette::Window), palette.color(QPalette::WindowText), 0.72);
}

QColor dividerColour(const QPalette& palette)
{
    return blend(palette.color(QPalette::Window), palette.color(QPalette::WindowText), 0.2);
}

QString menuText(QString text)
{
    return text.replace('&', "&&").replace('\t', ' ');
}

} // namespace earmark
