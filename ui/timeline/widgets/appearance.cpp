#include "timeline/widgets/appearance.h"

#include "timeline/state/selection.h"

#include <array>
#include <cmath>

namespace earmark {
namespace {

// The seven colours of Okabe and Ito, then three of Paul Tol's.
constexpr std::array<QRgb, 10> classColours = {0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9,
                                               0xd55e00, 0xf0e442, 0xaa4499, 0x999933, 0x44aa99};

double luma(const QColor& colour)
{
    return 0.299 * colour.redF() + 0.587 * colour.greenF() + 0.114 * colour.blueF();
}

} // namespace

QString classKey(int classIndex)
{
    return classIndex >= 0 && classIndex < classesWithKeys ? QString::number((classIndex + 1) % 10) : QString();
}

QColor classColour(int classIndex)
{
    return classIndex < 0 ? QColor(0x8c, 0x8c, 0x8c) : QColor(classColours[classIndex % classColours.size()]);
}

QString className(const Document& document, Id classId)
{
    const SoundClass* found = findClass(document, classId);
    return found != nullptr ? found->name : QObject::tr("No class");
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
