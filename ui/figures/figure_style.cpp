#include "figures/figure_style.h"

#include <QPainter>

#include <array>
#include <numbers>

namespace earmark {
namespace {

// The first five are Okabe and Ito's. The others lie as far as they can from these, from each other and from red,
// in OKLab, for normal sight and for the three kinds of dichromacy.
using Colours = std::array<QRgb, 16>;
constexpr Colours onLight = {0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0x660055, 0x002299, 0x77EE99,
                             0x994477, 0x9977FF, 0x667744, 0xEECC00, 0x4444BB, 0x99BB88, 0x334400, 0xBBCCFF};
constexpr Colours onDark = {0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xCCFF55, 0x6644CC, 0x00FFDD,
                            0xAA2277, 0xFFCC99, 0x778800, 0xAA99FF, 0x9966AA, 0x77BB88, 0x995500, 0x99DD55};
constexpr QRgb redOnLight = 0xE0001B;
constexpr QRgb redOnDark = 0xFF3B3B;

/// For a few bars beside lines, so that their colours are not taken for those of the lines.
constexpr std::array<QRgb, 3> greys = {0x666666, 0xC4C4C4, 0x949494};

constexpr int seriesPerPattern = 6;
constexpr std::array dashes = {Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};

QStringList colouredNames(const Figure& figure, bool ofBars)
{
    QStringList names;
    for (const Panel& panel : figure.panels) {
        for (const Series& series : panel.series) {
            const bool isColoured =
                series.role == Series::Role::Plain || (series.role == Series::Role::Marker && !series.name.isEmpty());
            if (isColoured && (panel.kind == Panel::Kind::Bars) == ofBars)
                names.append(series.name);
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace

QColor FigureStyle::faintInk(double opacity) const
{
    QColor faint = ink;
    faint.setAlphaF(static_cast<float>(opacity));
    return faint;
}

QPen SeriesLook::linePen(const FigureStyle& style) const
{
    if (role == Series::Role::Faint)
        return {colour, style.ruleWidth, Qt::DashLine};
    // A broken line has less ink to show its colour with.
    const Qt::PenStyle dash = dashes.at(pattern % dashes.size());
    return {colour, (dash == Qt::DotLine ? 1.1 : 0.5) + style.ruleWidth, dash, Qt::FlatCap, Qt::RoundJoin};
}

bool SeriesLook::isRound() const
{
    return pattern % dashes.size() == 0;
}

void SeriesLook::drawDot(QPainter& painter, QPointF centre, double radius) const
{
    painter.setBrush(colour);
    if (isRound()) {
        painter.drawEllipse(centre, radius, radius);
        return;
    }
    // A triangle, a square, and both turned, each with the area of the disc.
    const int shape = pattern % static_cast<int>(dashes.size()) - 1;
    const int corners = 3 + shape % 2;
    const double step = 2 * std::numbers::pi / corners;
    const double reach = radius * std::sqrt(step / std::sin(step));
    const double turn = shape == 1 || shape == 2 ? step / 2 : 0;
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner)
        outline.append(centre + reach * QPointF(std::sin(turn + corner * step), -std::cos(turn + corner * step)));
    painter.drawConvexPolygon(outline);
}

FigureLooks::FigureLooks(const Figure& figure, const FigureStyle& style) : m_style(style)
{
    QStringList names = colouredNames(figure, false);
    QStringList barNames = colouredNames(figure, true);
    barNames.removeIf([&](const QString& name) { return names.contains(name); });
    if (names.isEmpty() || barNames.size() > std::ssize(greys))
        names += std::exchange(barNames, {});

    const Colours& colours = style.isDark() ? onDark : onLight;
    for (int index = 0; index < names.size(); ++index)
        m_looks[names[index]] = {colours.at(index % colours.size()), index / seriesPerPattern};
    for (int index = 0; index < barNames.size(); ++index)
        m_looks[barNames[index]] = {greys.at(index)};
}

SeriesLook FigureLooks::of(const Series& series) const
{
    SeriesLook look = m_looks.value(series.name, {m_style.ink});
    if (series.role == Series::Role::Wrong)
        look = {m_style.isDark() ? redOnDark : redOnLight};
    else if (series.role == Series::Role::Faint)
        look = {m_style.isDark() ? QRgb(0x707070) : QRgb(0xB0B0B0)};
    look.role = series.role;
    return look;
}

} // namespace earmark
