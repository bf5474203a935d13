#include "figures/figure_text.h"

#include <set>

namespace earmark {
namespace {

constexpr int longestName = 48;
constexpr int longestCategory = 28;
constexpr int categoryLineLength = 18;
constexpr int blockFlags = int{Qt::AlignCenter} | Qt::TextWordWrap;

// In lines of text.
constexpr double iconWidth = 1.6;
constexpr double iconGap = 0.35;
constexpr double entryGap = 1;
constexpr double rowHeight = 1.15;

QString shortenedTo(const QString& name, int length)
{
    return name.size() <= length ? name : name.first(length / 2 - 1) + u'…' + name.last(length / 2);
}

} // namespace

QString shortened(const QString& name)
{
    return shortenedTo(name.simplified(), longestName);
}

QString categoryText(const QString& name, bool mayWrap)
{
    QString text = shortened(name);
    const auto space = text.indexOf(' ', text.size() / 3);
    if (!mayWrap || text.size() <= categoryLineLength || space < 0)
        return shortenedTo(text, longestCategory);
    return shortenedTo(text.first(space), longestCategory) + '\n' +
           shortenedTo(text.sliced(space + 1), longestCategory);
}

QString wrapped(const QString& text, const QFont& font, int width)
{
    const QFontMetrics metrics(font);
    QStringList lines;
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        if (!lines.isEmpty() && metrics.horizontalAdvance(lines.last() + ' ' + word) <= width)
            lines.last() += ' ' + word;
        else
            lines.append(metrics.elidedText(word, Qt::ElideMiddle, width));
    }
    return lines.join('\n');
}

TextBlock::TextBlock(QCustomPlot& plot, QString text, const QFont& font, const QColor& colour)
    : QCPLayoutElement(&plot), m_text(std::move(text)), m_font(font), m_colour(colour)
{
}

int TextBlock::heightOf(const QString& text, const QFont& font, int width)
{
    const QString lines = wrapped(text, font, width);
    return text.isEmpty() ? 0 : static_cast<int>(lines.count('\n') + 1) * QFontMetrics(font).lineSpacing();
}

void TextBlock::draw(QCPPainter* painter)
{
    painter->setFont(m_font);
    painter->setPen(m_colour);
    painter->drawText(rect(), blockFlags | Qt::TextDontClip, wrapped(m_text, m_font, rect().width()));
}

FigureLegend::FigureLegend(QCustomPlot& plot, const Figure& figure, const FigureStyle& style, int width)
    : QCPLayoutElement(&plot), m_style(style), m_looks(figure, style), m_entries(layOut(figure, style.font, width))
{
    const int height = heightOf(figure, style.font, width);
    setMinimumSize(0, height);
    setMaximumSize(QWIDGETSIZE_MAX, height);
}

int FigureLegend::heightOf(const Figure& figure, const QFont& font, int width)
{
    const std::vector<Entry> entries = layOut(figure, font, width);
    return entries.empty() ? 1 : qCeil(entries.back().place.bottom()) + QFontMetrics(font).height() / 3;
}

std::vector<FigureLegend::Entry> FigureLegend::layOut(const Figure& figure, const QFont& font, int width)
{
    std::vector<Entry> entries;
    std::set<std::pair<QString, Series::Role>> listed;
    for (const Panel& panel : figure.panels) {
        for (const Series& series : panel.series) {
            const auto role = series.role == Series::Role::Marker ? Series::Role::Plain : series.role;
            if (panel.explanation.isEmpty() && !series.name.isEmpty() && listed.emplace(series.name, role).second)
                entries.push_back({shortened(series.name), panel.kind, &series, {}});
        }
    }
    std::ranges::stable_partition(entries,
                                  [](const Entry& entry) { return entry.series->role == Series::Role::Plain; });

    // As few rows as fit, with each column as wide as its longest name.
    const QFontMetricsF metrics(font);
    const double line = metrics.height();
    std::vector<double> widths;
    for (Entry& entry : entries) {
        entry.name = metrics.elidedText(entry.name, Qt::ElideMiddle, width - (iconWidth + iconGap + entryGap) * line);
        widths.push_back((iconWidth + iconGap + entryGap) * line + metrics.horizontalAdvance(entry.name));
    }
    for (std::size_t rows = 1; rows <= entries.size(); ++rows) {
        const std::size_t columns = (entries.size() + rows - 1) / rows;
        std::vector<double> edges(columns + 1);
        for (std::size_t index = 0; index < entries.size(); ++index)
            edges[index % columns + 1] = std::max(edges[index % columns + 1], widths[index]);
        std::partial_sum(edges.begin(), edges.end(), edges.begin());
        const double left = (width - edges.back() + entryGap * line) / 2;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const std::size_t row = index / columns;
            entries[index].place = {left + edges[index % columns], static_cast<double>(row) * rowHeight * line,
                                    widths[index], rowHeight * line};
        }
        if (edges.back() <= width)
            break;
    }
    return entries;
}

void FigureLegend::draw(QCPPainter* painter)
{
    const double line = QFontMetricsF(m_style.font).height();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(m_style.font);
    for (const Entry& entry : m_entries) {
        const QRectF place = entry.place.translated(rect().topLeft());
        const QRectF icon(place.left(), place.center().y() - 0.3 * line, iconWidth * line, 0.6 * line);
        const SeriesLook look = m_looks.of(*entry.series);
        if (entry.kind == Panel::Kind::Bars) {
            painter->fillRect(icon, look.colour);
        } else if (entry.kind == Panel::Kind::Scatter || look.role == Series::Role::Marker) {
            painter->setPen(Qt::NoPen);
            look.drawDot(*painter, {icon.right() - 0.4 * line, icon.center().y()}, 0.28 * line);
        } else {
            QPen pen = look.linePen(m_style);
            pen.setWidthF(1.4 * pen.widthF());
            painter->setPen(pen);
            painter->drawLine(QLineF(icon.left(), icon.center().y(), icon.right(), icon.center().y()));
        }
        painter->setPen(m_style.ink);
        painter->drawText(place.adjusted((iconWidth + iconGap) * line, 0, 0, 0),
                          int{Qt::AlignVCenter} | Qt::TextDontClip, entry.name);
    }
}

} // namespace earmark
