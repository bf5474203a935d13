#include "labels/text/name_fields.h"

#include "labels/losses.h"

#include <QObject>
#include <QRegularExpression>

#include <algorithm>

namespace earmark {
namespace {

/// Spreadsheets take a cell that starts with this for text.
constexpr QChar textMark = u'\'';
constexpr QStringView thisFolder = u"./";

/// Looks past marks, so that a name which itself starts with one survives too.
bool looksLikeFormula(QStringView name)
{
    while (name.startsWith(textMark))
        name = name.sliced(1);
    return !name.isEmpty() && QStringView(u"=+-@").contains(name.front());
}

/// Many of AudioSet's clips start with a hyphen. Without brackets or operators, such a name can call nothing.
bool fileNeedsGuard(const QString& name)
{
    static const QRegularExpression harmless(R"(^-[\w ./-]*$)", QRegularExpression::UseUnicodePropertiesOption);
    return looksLikeFormula(name) && !name.contains(harmless);
}

bool isControl(QChar c)
{
    constexpr char16_t firstNonCharacter = 0xFFFE;
    return c.category() == QChar::Other_Control || c == QChar::ByteOrderMark || c.unicode() >= firstNonCharacter;
}

QString onOneLine(QString text)
{
    if (std::ranges::any_of(std::as_const(text), isControl))
        std::ranges::replace_if(text.replace("\r\n", " "), isControl, u' ');
    return text.trimmed();
}

} // namespace

QString tidyName(const QString& text)
{
    return onOneLine(text).normalized(QString::NormalizationForm_C);
}

QString writableName(const QString& name, QStringList& losses)
{
    QString line = onOneLine(name);
    if (line != name) {
        addLoss(losses, QObject::tr("Tabs, line breaks and other control characters in names and notes became spaces, "
                                    "and spaces around them were left out."));
    }
    return line;
}

QString nameFromField(const QString& field)
{
    const bool isMarked = field.startsWith(textMark) && looksLikeFormula(field);
    return (isMarked ? field.sliced(1) : field).normalized(QString::NormalizationForm_C);
}

QString fileFromField(const QString& field)
{
    if (field.startsWith(thisFolder) && fileNeedsGuard(field.sliced(thisFolder.size())))
        return tidyName(field.sliced(thisFolder.size()));
    return nameFromField(field);
}

QString fieldFromName(const QString& name, QStringList& losses)
{
    QString field = writableName(name, losses);
    if (!looksLikeFormula(field))
        return field;
    addLoss(losses, QObject::tr("Classes and notes that a spreadsheet would run as a formula got a ' in front. Earmark "
                                "removes it when reading; other programs do not."));
    return textMark + field;
}

QString fieldFromFile(const QString& name, QStringList& losses)
{
    QString field = writableName(name, losses);
    if (!fileNeedsGuard(field))
        return field;
    addLoss(losses, QObject::tr("File names that a spreadsheet would run as a formula got ./ in front."));
    return field.prepend(thisFolder);
}

QString inQuotes(QString field)
{
    return u'"' + field.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

QString quotedIfNeeded(const QString& field, char delimiter)
{
    // Some spreadsheets split a CSV file at semicolons, and what follows one would start a cell.
    const bool couldSplit = field.contains(QLatin1Char(delimiter)) || (delimiter == ',' && field.contains(u';'));
    return couldSplit || field.contains(u'"') ? inQuotes(field) : field;
}

QString joinRow(const QStringList& fields, char delimiter)
{
    QStringList cells;
    for (const QString& field : fields)
        cells.append(quotedIfNeeded(field, delimiter));
    return cells.join(QLatin1Char(delimiter)) + u'\n';
}

} // namespace earmark
