#include "labels/text/rows.h"

#include "labels/text/numbers.h"

#include <QObject>

#include <csv.h>

namespace earmark {
namespace {

constexpr qsizetype longestQuotedValue = 80;
constexpr qsizetype mostColumns = 100'000;
constexpr qint64 linesToRecogniseEvents = 20;

class LineSplitter {
public:
    LineSplitter(char delimiter, bool readsQuotes)
    {
        csv_init(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
        csv_set_delim(&m_parser, delimiter);
        csv_set_quote(&m_parser, readsQuotes ? '"' : '\0');
        // By default libcsv takes a tab for a space and trims it.
        csv_set_space_func(&m_parser, [](unsigned char c) -> int { return c == ' '; });
    }
    ~LineSplitter() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(LineSplitter)

    /// False if the quotes do not follow the rules of CSV; the splitter is then of no further use.
    bool split(const QByteArray& line, QStringList& fields)
    {
        const auto addField = [](void* text, std::size_t size, void* list) {
            static_cast<QStringList*>(list)->append(
                QString::fromUtf8(static_cast<const char*>(text), static_cast<qsizetype>(size)).trimmed());
        };
        fields.clear();
        const auto size = static_cast<std::size_t>(line.size());
        return csv_parse(&m_parser, line.constData(), size, addField, nullptr, &fields) == size &&
               csv_fini(&m_parser, addField, nullptr, &fields) == 0;
    }

private:
    csv_parser m_parser{};
};

/// Takes the first line off the text. Lines end in LF, CRLF or CR.
QStringView takeLine(QStringView& text)
{
    const auto* end = std::find_if(text.begin(), text.end(), [](QChar c) { return c == u'\n' || c == u'\r'; });
    const QStringView line(text.begin(), end);
    text = text.sliced(line.size());
    text = text.mid(text.startsWith(u"\r\n") ? 2 : 1);
    // Joined files have a byte-order mark in the middle.
    return line.startsWith(QChar::ByteOrderMark) ? line.sliced(1) : line;
}

} // namespace

Error faultAt(qint64 line, QStringView value, const QString& cause)
{
    QString shown = value.left(longestQuotedValue).toString();
    std::ranges::replace_if(shown, [](QChar c) { return c.isSpace() || c.category() == QChar::Other_Control; }, u' ');
    if (value.size() > longestQuotedValue)
        shown += "...";
    return Error(QObject::tr("line %1: \"%2\" %3").arg(QString::number(line), shown, cause));
}

void visitRows(QStringView text, char delimiter, const std::function<bool(const Row&)>& visit)
{
    std::optional<LineSplitter> quoted(std::in_place, delimiter, true);
    LineSplitter literal(delimiter, false);
    Row row{.delimiter = delimiter};
    while (!text.isEmpty()) {
        row.text = takeLine(text);
        ++row.line;
        row.hasOpenQuote = false;
        const QByteArray bytes = row.text.toUtf8();
        if (bytes.size() >= mostColumns && bytes.count(delimiter) >= mostColumns)
            throw faultAt(row.line, row.text, QObject::tr("has more than the limit of %1 columns").arg(mostColumns));
        if (!quoted->split(bytes, row.fields)) {
            // Most label tools do not quote, so a quote may be plain text: 5" nail.
            quoted.emplace(delimiter, true);
            literal.split(bytes, row.fields);
            row.hasOpenQuote = std::ranges::any_of(row.fields, [](const QString& f) { return f.startsWith(u'"'); });
        }
        row.width = row.fields.size();
        while (!row.fields.isEmpty() && row.fields.last().isEmpty())
            row.fields.removeLast();
        if (!row.fields.isEmpty() && !visit(row))
            return;
    }
}

std::optional<Row> findRow(QStringView text, const RowTest& isWanted, const RowTest& isSkippable)
{
    std::optional<Row> found;
    for (const char delimiter : {'\t', ';', ','}) {
        visitRows(text, delimiter, [&](const Row& row) {
            if (isWanted(row))
                found = row;
            return !found && isSkippable(row);
        });
        if (found)
            break;
    }
    return found;
}

bool couldBeFaultyEvent(const Row& row)
{
    return row.line <= linesToRecogniseEvents && std::ranges::any_of(row.fields, isNumber);
}

} // namespace earmark
