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
    return field.isEmpty() || field == u"NA" || field.compare(u"nan", Qt::CaseInsensitive) == 0;
}

class EventRowReader {
public:
    explicit EventRowReader(const EventColumns& columns) : m_columns(columns) {}

    void read(const Row& row)
    {
        checkShape(row);
        const QString className = row.field(m_columns.className);
        const QString onset = row.field(m_columns.onset);
        if (isMissing(onset) && isMissing(row.field(m_columns.offset)) && isMissing(className)) {
            checkNameAlone(row);
            fileOf(row);
            return;
        }
        const SecondSpan time = m_numbers.times(row, m_columns.onset, m_columns.offset);
        // Millions of events share a few names.
        QString& sharedName = m_classNames[className];
        if (sharedName.isEmpty())
            sharedName = nameFromField(className);
        fileOf(row).labels.push_back({time, sharedName});
    }

    std::vector<FileLabels> finish()
    {
        if (m_unnamedRow && m_files.size() > 1)
            throw faultAt(m_unnamedRow->line, m_unnamedRow->text, QObject::tr("lacks a file name"));
        const auto hasBareName = [](const FileLabels& file) {
            return !file.labels.empty() && !hasExtension(file.fileName);
        };
        if (m_doubtfulRow && !m_classNames.isEmpty() && std::ranges::none_of(m_files, hasBareName))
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

    /// A footnote, or a row with other separators, must not pass for a file without events.
    void checkNameAlone(const Row& row)
    {
        const QString name = row.field(m_columns.file);
        if (name.isEmpty())
            throw notAFile(row);
        if (hasExtension(name) || row.text.contains(inQuotes(name)))
            return;
        if (row.width == 1)
            throw notAFile(row);
        if (!m_doubtfulRow)
            m_doubtfulRow = row;
    }

    FileLabels& fileOf(const Row& row)
    {
        const QString name = nameFromField(row.field(m_columns.file));
        auto found = m_fileIndices.constFind(name);
        if (found == m_fileIndices.constEnd()) {
            found = m_fileIndices.insert(name, m_files.size());
            m_files.push_back({.fileName = name});
            if (name.isEmpty())
                m_unnamedRow = row;
        }
        return m_files[*found];
    }

    EventColumns m_columns;
    NumberReader m_numbers;
    std::vector<FileLabels> m_files;
    QHash<QString, std::size_t> m_fileIndices;
    QHash<QString, QString> m_classNames;
    std::optional<Row> m_unnamedRow;
    std::optional<Row> m_doubtfulRow; ///< A name alone without an extension: fine only if files with events have none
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
        if (file.labels.empty() && !name.isEmpty())
            text += (hasExtension(name) ? quotedIfNeeded(name) : inQuotes(name)) + "\t\t\t\n";
        const QString start = hasFileColumn ? quotedIfNeeded(name) + u'\t' : QString();
        for (const TimedLabel& label : file.labels) {
            text += start + formatNumber(label.time.start) + u'\t' + formatNumber(label.time.end) + u'\t' +
                    quotedIfNeeded(fieldFromName(label.className, losses)) + u'\n';
        }
    }
    return text;
}

} // namespace earmark
