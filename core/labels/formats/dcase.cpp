#include "labels/formats/label_format.h"
#include "labels/text/event_table.h"
#include "labels/text/numbers.h"

#include <QObject>
#include <QRegularExpression>

#include <array>

namespace earmark {
namespace {

constexpr qint64 lastHeaderLine = 50;

struct Heading {
    const char* name;
    const char* otherName; ///< As sed_eval and others spell it
    qsizetype EventColumns::* column;
};

constexpr std::array headings{Heading{"filename", "file", &EventColumns::file},
                              Heading{"onset", "event_onset", &EventColumns::onset},
                              Heading{"offset", "event_offset", &EventColumns::offset},
                              Heading{"event_label", "label", &EventColumns::className}};

/// Without case, spacing or a unit of seconds.
QString essence(const QString& heading)
{
    static const QRegularExpression ignored(R"([\s_.#-]|[(\[](s|sec|seconds)[)\]])");
    return heading.toLower().remove(ignored);
}

QStringList essences(const Row& row)
{
    QStringList names;
    for (const QString& field : row.fields)
        names.append(essence(field));
    return names;
}

/// Negative if there is none.
qsizetype columnOf(const Heading& heading, const QStringList& names)
{
    const qsizetype column = names.indexOf(essence(heading.name));
    return column >= 0 ? column : names.indexOf(essence(heading.otherName));
}

/// One column besides the file name may be missing, so that the Error can say which.
bool isHeader(const Row& row)
{
    const QStringList names = essences(row);
    const auto isPresent = [&](const Heading& heading) { return columnOf(heading, names) >= 0; };
    return isPresent(headings.front()) && std::ranges::count_if(headings, isPresent) >= std::ssize(headings) - 1;
}

bool isTitle(const Row& row)
{
    return row.line < lastHeaderLine && std::ranges::count_if(row.fields, isNumber) < 2;
}

EventColumns columnsOf(const Row& header)
{
    const QStringList names = essences(header);
    EventColumns columns{.count = header.width};
    for (const Heading& heading : headings) {
        const qsizetype column = columnOf(heading, names);
        if (column < 0)
            throw faultAt(header.line, header.text,
                          QObject::tr("lacks the column %1 of a dcase table").arg(heading.name));
        if (names.count(names[column]) > 1)
            throw faultAt(header.line, header.field(column), QObject::tr("heads more than one column"));
        columns.*heading.column = column;
    }
    return columns;
}

std::optional<LabelTable> read(const QString& text)
{
    const std::optional<Row> header = findRow(text, isHeader, isTitle);
    if (!header)
        return std::nullopt;
    // Tables that were joined end to end repeat their header.
    const auto isIgnored = [&](const Row& row) { return row.line < header->line || row.fields == header->fields; };
    return LabelTable{readEventRows(text, header->delimiter, columnsOf(*header), isIgnored), true};
}

QString write(std::span<const FileLabels> files, QStringList& losses)
{
    if (files.size() == 1 && files.front().fileName.isEmpty())
        losses.append(QObject::tr("The labels name no recording, so the filename column is empty."));
    return "filename\tonset\toffset\tevent_label\n" + writeEventRows(files, true, losses);
}

} // namespace

extern const LabelFormat dcaseFormat{.name = "dcase", .read = read, .write = write};

} // namespace earmark
