#include "audio/start_time.h"

#include "audio/container.h"
#include "base/error.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTimeZone>

namespace earmark {
namespace {

/// The pattern names its groups y, m, d, H, M and S.
QDateTime timeIn(const QString& text, const QRegularExpression& pattern)
{
    const QRegularExpressionMatch match = pattern.match(text);
    const auto field = [&](const QString& name) { return match.captured(name).toInt(); };
    const QDate date(field("y"), field("m"), field("d"));
    const QTime time(field("H"), field("M"), field("S"));
    return date.isValid() && time.isValid() ? QDateTime(date, time, QTimeZone::utc()) : QDateTime();
}

QDateTime timeInName(const QString& name)
{
    static const QRegularExpression spelled(
        R"((?<!\d)(?<y>(19|20)\d\d)(?<m>\d\d)(?<d>\d\d)[_$T-](?<H>\d\d)(?<M>\d\d)(?<S>\d\d)(?!\d))");
    return timeIn(name, spelled);
}

QDateTime timeInHeader(const QString& path)
{
    static const QRegularExpression broadcast(
        R"(^(?<y>\d{4})\D(?<m>\d\d)\D(?<d>\d\d) (?<H>\d\d)\D(?<M>\d\d)\D(?<S>\d\d)$)");
    static const QRegularExpression audioMoth(
        R"(^Recorded at (?<H>\d\d):(?<M>\d\d):(?<S>\d\d) (?<d>\d\d)/(?<m>\d\d)/(?<y>\d{4}) .*by AudioMoth)");
    try {
        const Container container(path);
        const auto tag = [&](const char* key) {
            const AVDictionaryEntry* entry = av_dict_get(container.format().metadata, key, nullptr, 0);
            return QString::fromUtf8(entry != nullptr ? entry->value : "");
        };
        // These are FFmpeg's names for BWF's OriginationDate and OriginationTime.
        const QDateTime commented = timeIn(tag("comment"), audioMoth);
        return commented.isValid() ? commented : timeIn(tag("date") + ' ' + tag("creation_time"), broadcast);
    } catch (const Error&) {
        return {};
    }
}

/// Early AudioMoths name a file by its Unix time. The first digit keeps that between 2012 and 2038.
QDateTime timeInHexadecimalName(const QString& name)
{
    static const QRegularExpression hexadecimal(R"(^[5-7][0-9A-F]{7}\.)");
    return hexadecimal.match(name).hasMatch()
               ? QDateTime::fromSecsSinceEpoch(name.first(8).toLongLong(nullptr, 16), QTimeZone::utc())
               : QDateTime();
}

} // namespace

QDateTime startTimeOf(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    // An AudioMoth cuts the quiet out of a triggered recording, so its samples do not follow the clock.
    static const QRegularExpression triggered(R"(\d{8}_\d{6}T\.)", QRegularExpression::CaseInsensitiveOption);
    if (triggered.match(name).hasMatch())
        return {};
    // The name comes first, because an editor stamps the header with the time of saving.
    QDateTime time = timeInName(name);
    time = time.isValid() ? time : timeInHeader(path);
    return time.isValid() ? time : timeInHexadecimalName(name);
}

} // namespace earmark
