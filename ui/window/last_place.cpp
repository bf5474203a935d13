#include "window/last_place.h"

#include <QCryptographicHash>
#include <QSettings>

namespace earmark {
namespace {

QString keyOf(const Document& document)
{
    return "places/" + QCryptographicHash::hash(document.project().path().toUtf8(), QCryptographicHash::Md5).toHex();
}

} // namespace

void saveLastPlace(const TimelineState& timeline)
{
    if (const Recording* recording = timeline.document.recording()) {
        const Span<double> window = timeline.viewport.window();
        QSettings().setValue(keyOf(timeline.document),
                             QVariantList{qint64{recording->id}, window.start, window.length()});
    }
}

void restoreLastPlace(TimelineState& timeline)
{
    const QVariantList place = QSettings().value(keyOf(timeline.document)).toList();
    if (place.size() != 3 || timeline.document.findRecording(place[0].toLongLong()) == nullptr ||
        place[2].toDouble() <= 0)
        return;
    timeline.document.showRecording(place[0].toLongLong());
    timeline.viewport.zoom(timeline.viewport.window().length() / place[2].toDouble(), 0);
    timeline.viewport.scrollTo(place[1].toDouble());
}

} // namespace earmark
