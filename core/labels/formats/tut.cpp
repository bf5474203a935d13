#include "labels/file_names.h"
#include "labels/formats/label_format.h"
#include "labels/text/event_table.h"
#include "labels/text/numbers.h"

#include <QObject>

// There is no header. After an optional index, a row is one of
//   file onset offset class
//   file scene onset offset class
//   file scene onset offset class source identifier
// The three columns of an .ann file cannot be told from Audacity's labels, and are read as those.

namespace earmark {
namespace {

constexpr qsizetype writtenColumns = 4;

qsizetype fileColumn(const Row& row)
{
    return isNumber(row.field(0)) && hasExtension(row.field(1)) ? 1 : 0;
}

std::optional<EventColumns> columnsOf(const Row& row)
{
    const qsizetype file = fileColumn(row);
    const bool hasScene = !isNumber(row.field(file + 1));
    const qsizetype onset = file + (hasScene ? 2 : 1);
    const qsizetype className = onset + 2;
    const bool hasSource = hasScene && row.fields.size() > className + 1;
    EventColumns columns{file, onset, onset + 1, className, className + (hasSource ? 3 : 1)};
    if (!isNumber(row.field(columns.onset)) || !isNumber(row.field(columns.offset)) ||
        row.fields.size() > columns.count || isNumber(row.field(className + 1)))
        return std::nullopt;

    // Without an extension the first field could as well be a time or a class, unless the rest of the row rules it out.
    const QString name = row.field(file);
    const QString label = row.field(className);
    const bool isPlainRow = !isNumber(name) && !label.isEmpty() && !isNumber(label) && !hasExtension(label);
    if (name.isEmpty() || !(hasExtension(name) || isPlainRow))
        return std::nullopt;
    return columns;
}

bool isWrittenEmptyFile(const Row& row)
{
    return row.fields.size() == 1 && row.width == writtenColumns && !isNumber(row.field(0));
}

bool mayPrecedeFirstEvent(const Row& row)
{
    const qsizetype file = fileColumn(row);
    const bool isNameAndScene = hasExtension(row.field(file)) && row.fields.size() <= file + 2;
    return isNameAndScene || isWrittenEmptyFile(row) || couldBeFaultyEvent(row);
}

struct Layout {
    char delimiter;
    EventColumns columns;
};

std::optional<Layout> findLayout(const QString& text)
{
    const auto isEvent = [](const Row& row) { return columnsOf(row).has_value(); };
    if (const std::optional<Row> event = findRow(text, isEvent, mayPrecedeFirstEvent))
        return Layout{event->delimiter, *columnsOf(*event)};

    // A table in which nothing was found differs from a mere list of files by its empty columns.
    bool hasOnlyEmptyFiles = false;
    visitRows(text, '\t', [&](const Row& row) { return hasOnlyEmptyFiles = isWrittenEmptyFile(row); });
    if (hasOnlyEmptyFiles)
        return Layout{'\t', {0, 1, 2, 3, writtenColumns}};
    return std::nullopt;
}

std::optional<LabelTable> read(const QString& text)
{
    const std::optional<Layout> layout = findLayout(text);
    if (!layout)
        return std::nullopt;
    LabelTable table = readEventRows(text, layout->delimiter, layout->columns);
    table.isComplete = true;
    return table;
}

QString write(const LabelTable& table, QStringList& losses)
{
    const bool hasNames = !table.files.empty() && namesItsFiles(table);
    QString text = writeEventRows(table, hasNames, losses);
    if (hasNames && !findLayout(text)) {
        losses.append(QObject::tr("The file names have no extension, so the table will not be recognised as tut when "
                                  "it is read; dcase has no such limit."));
    }
    return text;
}

} // namespace

extern const LabelFormat tutFormat{.name = "tut", .read = read, .write = write, .needsNames = true};

} // namespace earmark
