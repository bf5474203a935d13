#include "labels/text/event_table.h"

#include "labels/file_names.h"
#include "labels/text/name_fields.h"
#include "labels/text/numbers.h"

#include <QHash>
#include <QObject>

namespace earmark {
namespace {

/// R and pandas may spell out an empty field.
bool isMissing(const QString& field)
{
    return field.isEmpty() || field == QLatin1String("NA") ||
           field.compare(QLatin1String("nan"), Qt::CaseInsensitive) == 0;
}

class EventRowReader {
public:
    explicit EventRowReader(const EventColumns& columns) : m_columns(columns) {}

    void read(const Row& row)
    {
        checkShape(row);
        const QString className = row.field(m_columns.className);
        FileLabels& file = fileOf(row);
        if (isMissing(row.field(m_columns.onset)) && isMissing(row.field(m_columns.offset)) && isMissing(className)) {
            if (file.fileName.isEmpty() || (row.width == 1 && !isSurelyAFile(row)))
                throw notAFile(row);
            noteRowWithoutClass(row);
            return;
        }
        const SecondSpan time = m_numbers.times(row, m_columns.onset, m_columns.offset);
        // Millions of events share a few names.
        QString& sharedName = m_classNames[className];
        if (className.isEmpty())
            noteRowWithoutClass(row);
        else if (sharedName.isEmpty())
            sharedName = nameFromField(className);
        file.labels.push_back({time, sharedName});
    }

    std::vector<FileLabels> finish()
    {
        if (m_unnamedRow && m_files.size() > 1)
            throw faultAt(m_unnamedRow->line, m_unnamedRow->text, QObject::tr("lacks a file name"));
        if (m_doubtfulRow && namesHaveExtensions())
            throw notAFile(*m_doubtfulRow);
        return std::move(m_files);
    }

private:
    static Error notAFile(const Row& row)
    {
        return faultAt(row.line, row.text.trimmed(),
                       QObject::tr("is neither an event nor a file name with an extension; correct or remove it, or "
                                   "put it in quotes if it does name a file"));
    }

    void checkShape(const Row& row) const
    {
        if (row.hasOpenQuote) {
            throw faultAt(row.line, row.text,
                          QObject::tr("has a quote that does not close at the end of its field, on the same line"));
        }
        if (row.fields.size() > m_columns.count) {
            throw faultAt(row.line, row.text,
                          QObject::tr("has %1 fields, not %2; put quotes around a value that holds the separator")
                              .arg(row.fields.size())
                              .arg(m_columns.count));
        }
    }

    bool isSurelyAFile(const Row& row) const
    {
        const QString name = row.field(m_columns.file);
        return hasExtension(name) || row.text.contains(inQuotes(name));
    }

    /// A footnote, a total or a row with other separators must not pass for a file.
    void noteRowWithoutClass(const Row& row)
    {
        if (!m_doubtfulRow && !isSurelyAFile(row))
            m_doubtfulRow = row;
    }

    /// Whether some name has an extension, as has that of each file with a class.
    bool namesHaveExtensions() const
    {
        bool isSeen = false;
        for (const FileLabels& file : m_files) {
            if (hasExtension(file.fileName))
                isSeen = true;
            else if (std::ranges::any_of(file.labels,
                                         [](const TimedLabel& label) { return !label.className.isEmpty(); }))
                return false;
        }
        return isSeen;
    }

    FileLabels& fileOf(const Row& row)
    {
        const QString field = row.field(m_columns.file);
        if (m_files.empty() || field != m_lastFileField) {
            const QString name = nameFromField(field);
            m_lastFileField = field;
            m_lastFile = m_fileIndices.value(name, m_files.size());
            if (m_lastFile == m_files.size()) {
                m_fileIndices.insert(name, m_lastFile);
                m_files.push_back({.fileName = name});
                if (name.isEmpty())
                    m_unnamedRow = row;
            }
        }
        return m_files[m_lastFile];
    }

    EventColumns m_columns;
    NumberReader m_numbers;
    std::vector<FileLabels> m_files;
    QHash<QString, std::size_t> m_fileIndices;
    QString m_lastFileField;
    std::size_t m_lastFile = 0;
    QHash<QString, QString> m_classNames;
    std::optional<Row> m_unnamedRow;
    std::optional<Row> m_doubtfulRow;
};

QString quotedIfNeeded(const QString& field)
{
    return field.contains(u'"') ? inQuotes(field) : field;
}

} // namespace

std::vector<FileLabels> readEventRows(QStringView text, char delimiter, const EventColumns& columns,
                                      const RowTest& isIgnored)
{
    EventRowReader reader(columns);
    visitRows(text, delimiter, [&](const Row& row) {
        if (!isIgnored(row))
            reader.read(row);
        return true;
    });
    return reader.finish();
}

QString writeEventRows(std::span<const FileLabels> files, bool hasFileColumn, QStringList& losses)
{
    QString text;
    for (const FileLabels& file : files) {
        const QString name = fieldFromName(file.fileName, losses);
        if (name.isEmpty() && files.size() > 1)
            throw Error(QObject::tr("a table of several recordings needs a name for each"));
        const QString plainName = quotedIfNeeded(name);
        // In a row without a class, only an extension or quotes tell a file from a footnote.
        const QString certainName = hasExtension(name) ? plainName : inQuotes(name);
        if (file.labels.empty() && !name.isEmpty())
            text += certainName + "\t\t\t\n";
        for (const TimedLabel& label : file.labels) {
            const QString className = quotedIfNeeded(fieldFromName(label.className, losses));
            if (hasFileColumn)
                text += (className.isEmpty() ? certainName : plainName) + u'\t';
            text += formatNumber(label.time.start) + u'\t' + formatNumber(label.time.end) + u'\t' + className + u'\n';
        }
    }
    return text;
}

} // namespace earmark
