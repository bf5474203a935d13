#include "labels/text/json.h"

#include "base/error.h"
#include "labels/text/numbers.h"

#include <QObject>

namespace earmark {
namespace {

QByteArray withoutBareConstants(const QByteArray& json)
{
    QByteArray result;
    result.reserve(json.size());
    bool isInString = false;
    for (qsizetype index = 0; index < json.size(); ++index) {
        const QByteArrayView rest = QByteArrayView(json).sliced(index);
        const auto isNext = [&](QByteArrayView constant) {
            const bool fits = !isInString && rest.startsWith(constant);
            index += fits ? constant.size() - 1 : 0;
            return fits;
        };
        if (isNext("NaN") || isNext("Infinity") || isNext("-Infinity")) {
            result += "null";
            continue;
        }
        result += rest.front();
        if (rest.front() == '"')
            isInString = !isInString;
        else if (rest.front() == '\\' && rest.size() > 1)
            result += json[++index];
    }
    return result;
}

} // namespace

bool looksLikeJson(const QString& text)
{
    QStringView start = QStringView(text).trimmed();
    if (start.startsWith(u'[')) {
        start = start.sliced(1).trimmed();
        if (start == u"]")
            return true;
    }
    return start.startsWith(u'{') && start.contains(u'"');
}

QJsonDocument parseJson(const QString& text)
{
    QByteArray json = text.toUtf8();
    if (json.contains("NaN") || json.contains("Infinity"))
        json = withoutBareConstants(json);
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Error(QObject::tr("line %1: the JSON is faulty (%2)")
                        .arg(QString::number(json.left(error.offset).count('\n') + 1), error.errorString()));
    }
    return document;
}

std::optional<double> optionalNumber(const QJsonValue& object, const char* key)
{
    const QJsonValue value = object[QLatin1String(key)];
    return value.isDouble() ? value.toDouble() : parseNumber(value.toString());
}

double requiredNumber(const QJsonValue& object, const char* key, const QString& place)
{
    if (const std::optional<double> number = optionalNumber(object, key))
        return *number;
    throw Error(place, QObject::tr("\"%1\" is missing or not a number").arg(key));
}

} // namespace earmark
