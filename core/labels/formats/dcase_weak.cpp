#include "labels/formats/label_format.h"
#include "labels/table_builder.h"
#include "labels/text/event_table.h"
#include "labels/text/name_fields.h"

#include <QObject>

// A row is a file and a comma list of the classes that are somewhere in it.

namespace earmark {
namespace {

constexpr Spellings dcaseList = u"eventlabels";
constexpr Spellings anyList = u"eventlabels eventlabel labels label tags classes";

/// Further columns could be times under headings that are not known, so only DCASE's own heading allows them.
bool isHeader(const Header& header)
{
    return header.has(fileSpellings) && ((header.has(anyList) && header.namedColumns() == 2) ||
                                         (header.has(dcaseList) && !header.has(u"onset offset start end")));
}

void readRow(const Row& row, const Header& header, qsizetype fileColumn, qsizetype listColumn, TableBuilder& builder)
{
    // Where commas also separate the columns, a list at the end of the row may lack its quotes.
    const bool mayRunOn = row.delimiter == ',' && listColumn == header.row().width - 1;
    requireShape(row, mayRunOn ? row.width : header.row().width);
    const QString list = mayRunOn ? row.fields.mid(listColumn).join(u',') : row.field(listColumn);
    const QString name = fileFromField(row.field(fileColumn));
    if (name.isEmpty())
        throw faultAt(row.line, row.text, QObject::tr("lacks a file name"));
    if (isMissing(list) && !isSurelyAFile(row, fileColumn))
        throw notAFile(row);

    FileLabels& file = builder.file(name);
    if (isMissing(list)) {
        builder.passOver(emptyFileRowsReason());
        return;
    }
    // A tag that is listed twice is read twice, as an event would be.
    for (const QString& item : list.split(u',')) {
        if (!item.trimmed().isEmpty())
            file.tags.append(nameFromField(item.trimmed()));
    }
}

std::optional<LabelTable> read(const QString& text)
{
    const std::optional<Header> header = Header::find(text, isHeader);
    if (!header)
        return std::nullopt;
    const qsizetype fileColumn = header->column(fileSpellings);
    const qsizetype listColumn = header->column(anyList);
    TableBuilder builder;
    visitBody(text, *header, builder, [&](const Row& row) { readRow(row, *header, fileColumn, listColumn, builder); });
    LabelTable table = builder.finish();
    table.isComplete = header->has(dcaseList);
    return table;
}

QString listOfClasses(const FileLabels& file, QStringList& losses)
{
    FileLabels tagged{.tags = file.tags};
    for (const TimedLabel& label : file.labels) {
        addTag(tagged, label.className);
        addLoss(losses, label.className.isEmpty()
                            ? QObject::tr("Events without a class were left out.")
                            : QObject::tr("Events became tags of their recordings, because the dcase-weak format has "
                                          "no times."));
    }
    QStringList items;
    for (QString tag : std::as_const(tagged.tags)) {
        if (tag.contains(u','))
            addLoss(losses, QObject::tr("Commas in class names became semicolons, because commas separate the tags."));
        items.append(fieldFromName(tag.replace(u',', u';'), losses));
    }
    // Alone, a class such as NA would be read as an empty list.
    return items.size() == 1 && isMissing(items.front()) ? items.front() + u',' : items.join(u',');
}

QString write(const LabelTable& table, QStringList& losses)
{
    if (!namesItsFiles(table))
        throw Error(QObject::tr("the dcase-weak format needs the name of the recording"));
    QString text = "filename\tevent_labels\n";
    for (const FileLabels& file : table.files) {
        const QString list = listOfClasses(file, losses);
        text += fileCell(file.fileName, !list.isEmpty(), '\t', losses) + u'\t' + joinRow({list}, '\t');
    }
    return text;
}

} // namespace

extern const LabelFormat dcaseWeakFormat{
    .name = "dcase-weak", .read = read, .write = write, .holds = HoldsTags, .needsNames = true, .lacksTimes = true};

} // namespace earmark
