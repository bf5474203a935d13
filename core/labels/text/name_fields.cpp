#include "labels/text/name_fields.h"

#include <QObject>

#include <algorithm>

namespace earmark {
namespace {

/// Spreadsheets take a cell that starts with this for text.
constexpr QChar textMark = u'\'';

/// Looks past marks, so that a name which itself starts with one survives too.
bool looksLikeFormula(QStringView name)
{
    while (name.startsWith(textMark))
        name = name.sliced(1);
    return !name.isEmpty() && QStringView(u"=+-@").contains(name.front());
}

bool breaksCell(QChar c)
{
    return c.category() == QChar::Other_Control || c == QChar::ByteOrderMark;
}

} // namespace

QString nameFromField(const QString& field)
{
    const bool isMarked = field.startsWith(textMark) && looksLikeFormula(field);
    return (isMarked ? field.sliced(1) : field).normalized(QString::NormalizationForm_C);
}

QString fieldFromName(const QString& name, QStringList& losses)
{
    QString field = name;
    if (std::ranges::any_of(name, breaksCell))
        std::ranges::replace_if(field, breaksCell, u' ');
    field = field.trimmed();
    if (field != name) {
        const QString loss = QObject::tr("Tabs, line breaks and other control characters in names became spaces, and "
                                         "spaces around names were left out.");
        if (!losses.contains(loss))
            losses.append(loss);
    }
    return looksLikeFormula(field) ? textMark + field : field;
}

QString inQuotes(QString field)
{
    return u'"' + field.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

} // namespace earmark
