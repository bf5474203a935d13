#include "labels/text/xml.h"

#include "labels/text/numbers.h"
#include "labels/text/rows.h"

#include <QObject>

#include <cmath>

namespace earmark {
namespace {

constexpr int deepestNesting = 1024; // As in Qt's JSON reader

/// Entities and default attributes let a small file unfold into a huge one, which Qt begins before it reports them.
void refuseDeclarations(const QString& text)
{
    for (const QStringView declaration : {u"<!ENTITY", u"<!ATTLIST"}) {
        if (const qsizetype place = text.indexOf(declaration); place >= 0)
            throw Error(QObject::tr("line %1").arg(QStringView(text).left(place).count(u'\n') + 1),
                        QObject::tr("the XML declares entities or attributes, which no label file needs"));
    }
}

} // namespace

bool visitElements(const QString& text, QStringView root, const std::function<void(QXmlStreamReader&)>& visit)
{
    const QStringView start = QStringView(text).trimmed();
    if (!start.startsWith(u'<'))
        return false;
    refuseDeclarations(text);
    QXmlStreamReader xml(text);
    bool isInRoot = false;
    // A visitor may read on to the element's end.
    for (int depth = 0; !xml.atEnd(); depth -= xml.isEndElement() ? 1 : 0) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (++depth > deepestNesting)
            throw Error(placeOf(xml), QObject::tr("the XML is nested deeper than the limit of %1").arg(deepestNesting));
        if (isInRoot)
            visit(xml);
        else if (xml.name() != root)
            return false;
        isInRoot = true;
    }
    if (xml.hasError() && (isInRoot || start.startsWith(u"<?xml")))
        throw Error(placeOf(xml), QObject::tr("the XML is faulty (%1)").arg(xml.errorString()));
    return isInRoot;
}

QString placeOf(const QXmlStreamReader& xml)
{
    return QObject::tr("line %1").arg(xml.lineNumber());
}

QString attributeText(const QXmlStreamReader& xml, const char* name)
{
    return xml.attributes().value(QLatin1String(name)).toString();
}

std::optional<double> optionalNumber(const QXmlStreamReader& xml, const char* name)
{
    if (!xml.attributes().hasAttribute(QLatin1String(name)))
        return std::nullopt;
    const QString text = attributeText(xml, name);
    const std::optional<double> value = parseNumber(text);
    if (!value || !std::isfinite(*value))
        throw faultAt(xml.lineNumber(), text, QObject::tr("in the attribute %1 is not a number").arg(name));
    return value;
}

double requiredNumber(const QXmlStreamReader& xml, const char* name)
{
    if (const std::optional<double> value = optionalNumber(xml, name))
        return *value;
    throw faultAt(xml.lineNumber(), xml.name(), QObject::tr("lacks the attribute %1").arg(name));
}

void openElement(QXmlStreamWriter& xml, const char* name, Attributes attributes)
{
    xml.writeStartElement(name);
    for (const auto& [key, value] : attributes)
        xml.writeAttribute(key, value);
}

void writeLeaf(QXmlStreamWriter& xml, const char* name, Attributes attributes)
{
    openElement(xml, name, attributes);
    xml.writeEndElement();
}

QString xmlDocument(const std::function<void(QXmlStreamWriter&)>& write)
{
    // Only into bytes does the writer declare its encoding.
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    write(xml);
    xml.writeEndDocument();
    return QString::fromUtf8(bytes);
}

} // namespace earmark
