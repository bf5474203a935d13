#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <optional>

namespace earmark {

/// Whether the text starts as a JSON object, or as a list of them.
bool looksLikeJson(const QString& text);

/// Python's bare NaN and Infinity become null. Throws an Error that names the line if the JSON is faulty.
QJsonDocument parseJson(const QString& text);

/// Takes a number in quotes too.
std::optional<double> optionalNumber(const QJsonValue& object, const char* key);

/// Likewise, but throws an Error that starts with the place if the member is no number.
double requiredNumber(const QJsonValue& object, const char* key, const QString& place);

} // namespace earmark
