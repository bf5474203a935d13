#include "timeline/overview/label_rows.h"

#include "timeline/widgets/appearance.h"

namespace earmark {
namespace {

// However little is checked, it shows.
constexpr double faintestChecked = 0.3;

/// Calls back with each column that the span touches, and the part of that column that it covers.
template <typename Visitor>
void forEachColumn(const Document& document, int columns, SampleSpan span, Visitor visit)
{
    const Recording* recording = document.recording();
    if (recording == nullptr || recording->length == 0)
        return;
    const double perSample = columns / static_cast<double>(recording->length);
    const Span<double> covered{static_cast<double>(span.start) * perSample, static_cast<double>(span.end) * perSample};
    for (int x = std::clamp(static_cast<int>(covered.start), 0, columns - 1); x < columns && x < covered.end; ++x)
        visit(x, covered.intersected({static_cast<double>(x), x + 1.0}).length());
}

} // namespace

QImage eventRow(const Document& document, int columns)
{
    std::vector<const Event*> latest(columns);
    for (const Event& event : document.labels().events)
        forEachColumn(document, columns, event.covered(), [&](int x, double /*part*/) { latest[x] = &event; });
    QImage row(columns, 1, QImage::Format_ARGB32);
    for (int x = 0; x < columns; ++x)
        row.setPixel(x, 0, latest[x] == nullptr ? 0 : classColour(document, latest[x]->classId).rgb());
    return row;
}

QImage checkedRow(const Document& document, int columns, const QColor& colour)
{
    std::vector<double> classes(columns);
    for (const auto& entry : document.labels().checked) {
        for (const SampleSpan& span : entry.second)
            forEachColumn(document, columns, span, [&](int x, double part) { classes[x] += part; });
    }
    QImage row(columns, 1, QImage::Format_ARGB32);
    row.fill(Qt::transparent);
    for (int x = 0; x < columns; ++x) {
        if (classes[x] > 0) {
            const double fraction = classes[x] / static_cast<double>(document.classes().size());
            row.setPixelColor(x, 0, withAlpha(colour, std::clamp(fraction, faintestChecked, 1.0)));
        }
    }
    return row;
}

} // namespace earmark
