#pragma once

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <functional>
#include <optional>

namespace earmark {

/// Visits the start of each element below the root, in the order of the text and without recursion. False if the text
/// is not XML with that root. Throws an Error that names the line if the XML is faulty or declares entities.
bool visitElements(const QString& text, QStringView root, const std::function<void(QXmlStreamReader&)>& visit);

/// "line 3"
QString placeOf(const QXmlStreamReader& xml);

QString attributeText(const QXmlStreamReader& xml, const char* name);

/// Not set if the attribute is absent. Throws an Error if it is not a number.
std::optional<double> optionalNumber(const QXmlStreamReader& xml, const char* name);
double requiredNumber(const QXmlStreamReader& xml, const char* name);

using Attributes = std::initializer_list<std::pair<const char*, QString>>;

void openElement(QXmlStreamWriter& xml, const char* name, Attributes attributes = {});
void writeLeaf(QXmlStreamWriter& xml, const char* name, Attributes attributes);

/// The document that the function writes, indented. Elements that it leaves open are closed.
QString xmlDocument(const std::function<void(QXmlStreamWriter&)>& write);

} // namespace earmark
