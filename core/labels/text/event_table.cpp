#include "labels/text/event_table.h"

#include "labels/file_names.h"
#include "labels/text/name_fields.h"

#include <QObject>

namespace earmark {
namespace {

class EventRowReader {
public:
    EventRowReader(const EventColumns& columns, TableBuilder& builder) : m_columns(columns), m_builder(builder) {}

    void read(const Row& row)
    {
        requireShape(row, m_columns.count);
        FileLabels& file = m_builder.file(fileFromField(row.field(m_columns.file)));
        if (file.fileName.isEmpty() && !m_unnamedRow)
            m_unnamedRow = row;
        const QString tag = row.field(m_columns.tag);
        addTag(file, nameFromField(tag));
        const QString className = row.field(m_columns.className);
        if (isMissing(row.field(m_columns.onset)) && isMissing(row.field(m_columns.offset))) {
            if ((!tag.isEmpty() && className.isEmpty()) || passOverRowWithoutTimes(row))
                return;
        }
        const SecondSpan time = m_columns.offsetIsLength
                                    ? m_numbers.startAndLength(row, m_columns.onset, m_columns.offset)
                                    : m_numbers.times(row, m_columns.onset, m_columns.offset);
        // Millions of events share a few names.
        QString& sharedName = m_classNames[className];
        if (className.isEmpty())
            noteRowWithoutClass(row);
        else if (sharedName.isEmpty())
            sharedName = nameFromField(className);
        file.labels.push_back({time, sharedName});
        m_columns.details.read(row, m_numbers, file.labels.back());
    }

    void finish() const
    {
        if (m_unnamedRow && m_builder.files().size() > 1)
            throw faultAt(m_unnamedRow->line, m_unnamedRow->text, QObject::tr("lacks a file name"));
        if (m_doubtfulRow && namesHaveExtensions())
            throw notAFile(*m_doubtfulRow);
    }

private:
    /// False if the row should have had times.
    bool passOverRowWithoutTimes(const Row& row)
    {
        const bool hasClass = !isMissing(row.field(m_columns.className));
        if (m_columns.file < 0) {
            // DAS lists the classes that have no event in this way.
            const bool listsClass = hasClass && row.width > 1;
            if (listsClass)
                m_builder.passOver(QObject::tr("rows with a class but no times"));
            return listsClass;
        }
        if (hasClass)
            return false;
        if (row.field(m_columns.file).isEmpty() || (row.width == 1 && !isSurelyAFile(row, m_columns.file)))
            throw notAFile(row);
        noteRowWithoutClass(row);
        m_builder.passOver(emptyFileRowsReason());
        return true;
    }

    void noteRowWithoutClass(const Row& row)
    {
        if (!m_doubtfulRow && !isSurelyAFile(row, m_columns.file))
            m_doubtfulRow = row;
    }

    /// Whether some name has an extension, as has that of each file with a class.
    bool namesHaveExtensions() const
    {
        bool isSeen = false;
        for (const FileLabels& file : m_builder.files()) {
            if (hasExtension(file.fileName))
                isSeen = true;
            else if (std::ranges::any_of(file.labels,
                                         [](const TimedLabel& label) { return !label.className.isEmpty(); }))
                return false;
        }
        return isSeen;
    }

    const EventColumns& m_columns;
    TableBuilder& m_builder;
    NumberReader m_numbers;
    QHash<QString, QString> m_classNames;
    std::optional<Row> m_unnamedRow;
    std::optional<Row> m_doubtfulRow;
};

} // namespace

LabelTable readEventRows(QStringView text, char delimiter, const EventColumns& columns, const Header* header)
{
    TableBuilder builder;
    if (columns.file < 0)
        builder.file({});
    EventRowReader reader(columns, builder);
    if (header != nullptr) {
        visitBody(text, *header, builder, [&](const Row& row) { reader.read(row); });
    } else {
        visitRows(text, delimiter, [&](const Row& row) {
            reader.read(row);
            return true;
        });
    }
    reader.finish();
    LabelTable table = builder.finish();
    countChannelsFromZero(table);
    table.isPrediction = isAllScored(table);
    return table;
}

void visitBody(QStringView text, const Header& header, TableBuilder& builder,
               const std::function<void(const Row&)>& visit)
{
    visitRows(text, header.row().delimiter, [&](const Row& row) {
        if (!header.isTitleOrHeader(row))
            visit(row);
        else if (row.line != header.row().line)
            builder.passOver(QObject::tr("titles and repeated headers"));
        return true;
    });
}

void requireShape(const Row& row, qsizetype fields)
{
    if (row.hasOpenQuote) {
        throw faultAt(row.line, row.text,
                      QObject::tr("has a quote that does not close at the end of its field, on the same line"));
    }
    if (row.fields.size() > fields) {
        throw faultAt(row.line, row.text,
                      QObject::tr("has %1 fields, not %2; put quotes around a value that holds the separator")
                          .arg(row.fields.size())
                          .arg(fields));
    }
}

bool isSurelyAFile(const Row& row, qsizetype column)
{
    const QString name = row.field(column);
    return hasExtension(name) || row.text.contains(inQuotes(name));
}

Error notAFile(const Row& row)
{
    return faultAt(row.line, row.text.trimmed(),
                   QObject::tr("is neither an event nor a file name with an extension; correct or remove it, or put it "
                               "in quotes if it does name a file"));
}

QString emptyFileRowsReason()
{
    return QObject::tr("rows that only name a recording");
}

bool namesItsFiles(const LabelTable& table)
{
    const bool lacksName =
        std::ranges::any_of(table.files, [](const FileLabels& file) { return tidyName(file.fileName).isEmpty(); });
    if (lacksName && table.files.size() > 1)
        throw Error(QObject::tr("a table of several recordings needs a name for each"));
    return !lacksName;
}

QString fileCell(const QString& name, bool rowHasClass, char delimiter, QStringList& losses)
{
    const QString field = fieldFromFile(name, losses);
    return rowHasClass || hasExtension(field) ? quotedIfNeeded(field, delimiter) : inQuotes(field);
}

QString writeEventRows(const LabelTable& table, bool hasFileColumn, QStringList& losses)
{
    const bool hasNames = namesItsFiles(table);
    QString text;
    for (const FileLabels& file : table.files) {
        const QString plainName = fileCell(file.fileName, true, '\t', losses);
        const QString certainName = fileCell(file.fileName, false, '\t', losses);
        if (file.labels.empty() && hasNames)
            text += certainName + "\t\t\t\n";
        for (const TimedLabel& label : file.labels) {
            const QString className = quotedIfNeeded(fieldFromName(label.className, losses), '\t');
            if (hasFileColumn)
                text += (className.isEmpty() ? certainName : plainName) + u'\t';
            text += formatNumber(label.time.start) + u'\t' + formatNumber(label.time.end) + u'\t' + className + u'\n';
        }
    }
    return text;
}

} // namespace earmark
