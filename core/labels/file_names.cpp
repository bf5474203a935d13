#include "labels/file_names.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace earmark {

QStringList fileNames(const LabelTable& table)
{
    QStringList names;
    for (const FileLabels& file : table.files)
        names.append(file.fileName);
    return names;
}

bool hasExtension(QStringView name)
{
    const qsizetype dot = name.lastIndexOf(u'.');
    if (dot < 1 || name[dot - 1] == u'/')
        return false;
    const QStringView ending = name.sliced(dot + 1);
    return ending.size() >= 2 && ending.size() <= 5 &&
           std::ranges::all_of(ending, [](QChar c) { return c.unicode() < 128 && c.isLetterOrNumber(); }) &&
           std::ranges::any_of(ending, [](QChar c) { return c.isLetter(); });
}

QString withoutExtension(const QString& name)
{
    return hasExtension(name) ? name.left(name.lastIndexOf(u'.')) : name;
}

QString downwardPath(const QString& name)
{
    QStringList parts = QDir::cleanPath(QString(name).replace(u'\\', u'/')).split(u'/', Qt::SkipEmptyParts);
    parts.removeIf([](const QString& part) { return part == u"." || part == u".."; });
    return parts.join(u'/');
}

QString pathFromUrl(const QString& url)
{
    // ELAN leaves # and ? in its file URLs as they are, so only other schemes have a query.
    static const QRegularExpression parts(R"(^(?|file:/*(.*)|[a-z][a-z0-9+]+://[^/]*/([^?#]*)))",
                                          QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = parts.match(url);
    if (!match.hasMatch())
        return url;
    // Nor does it always encode a percent sign, which the tolerant mode then leaves alone.
    return QUrl(u'/' + match.captured(1).replace(u'#', "%23").replace(u'?', "%3F")).path();
}

} // namespace earmark
