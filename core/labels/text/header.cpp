#include "labels/text/header.h"

#include "labels/text/numbers.h"

#include <QObject>
#include <QRegularExpression>

namespace earmark {
namespace {

constexpr qint64 lastHeaderLine = 50;

QString essence(QString heading)
{
    static const QRegularExpression unit(R"((?:[\W_](?i:s|secs?|seconds|hz)|(?<=[a-z])(?:S|Secs?|Seconds|Hz))[\W_]*$)");
    heading.remove(unit);
    return heading.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toLower();
}

bool isTitle(const Row& row)
{
    return row.line < lastHeaderLine && std::ranges::count_if(row.fields, isNumber) < 2;
}

} // namespace

Header::Header(Row row) : m_row(std::move(row))
{
    for (const QString& field : std::as_const(m_row.fields))
        m_essences.append(essence(field));
}

std::optional<Header> Header::find(QStringView text, bool (*isHeader)(const Header&))
{
    const auto isWanted = [&](const Row& row) { return row.fields.size() > 1 && isHeader(Header(row)); };
    const std::optional<Row> row = findRow(text, isWanted, isTitle);
    return row ? std::optional(Header(*row)) : std::nullopt;
}

QList<qsizetype> Header::columns(Spellings spellings) const
{
    QList<qsizetype> found;
    for (const QStringView spelling : spellings.split(u' ')) {
        if (const qsizetype index = m_essences.indexOf(spelling); index >= 0)
            found.append(index);
    }
    return found;
}

qsizetype Header::column(Spellings spellings) const
{
    return unambiguous(columns(spellings).value(0, -1));
}

qsizetype Header::filledColumn(Spellings spellings, QStringView text) const
{
    const QList<qsizetype> candidates = columns(spellings);
    qsizetype best = candidates.size();
    if (candidates.size() > 1) {
        visitRows(text, m_row.delimiter, [&](const Row& row) {
            for (qsizetype rank = 0; rank < best && !isTitleOrHeader(row); ++rank) {
                if (!row.field(candidates[rank]).isEmpty())
                    best = rank;
            }
            return best > 0;
        });
    }
    return unambiguous(candidates.value(best, candidates.value(0, -1)));
}

qsizetype Header::unambiguous(qsizetype column) const
{
    if (column >= 0 && m_essences.count(m_essences[column]) > 1)
        throw faultAt(m_row.line, m_row.field(column), QObject::tr("heads more than one column"));
    return column;
}

} // namespace earmark
