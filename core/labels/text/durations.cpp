#include "labels/text/durations.h"

#include "labels/table_builder.h"
#include "labels/text/header.h"
#include "labels/text/numbers.h"

#include <QObject>

namespace earmark {
namespace {

constexpr Spellings nameSpellings = u"filename file";
constexpr Spellings durationSpellings = u"duration";

bool isHeader(const Header& header)
{
    return header.has(nameSpellings) && header.has(durationSpellings);
}

} // namespace

LabelTable parseDurations(const QString& text)
{
    const std::optional<Header> header = Header::find(text, isHeader);
    if (!header)
        throw Error(QObject::tr("a table of durations starts with the headings filename and duration"));
    const qsizetype nameColumn = header->column(nameSpellings);
    const qsizetype durationColumn = header->column(durationSpellings);
    TableBuilder builder;
    NumberReader numbers;
    visitRows(text, header->row().delimiter, [&](const Row& row) {
        if (header->isTitleOrHeader(row))
            return true;
        const std::optional<double> duration = asDuration(numbers.finite(row, durationColumn));
        if (!duration)
            throw faultAt(row.line, row.field(durationColumn), QObject::tr("cannot be a duration"));
        FileLabels& file = builder.file(row.field(nameColumn));
        if (file.duration && file.duration != duration)
            throw faultAt(row.line, file.fileName, QObject::tr("has another duration further up"));
        file.duration = duration;
        return true;
    });
    return builder.finish();
}

} // namespace earmark
