#include "labels/formats/label_format.h"
#include "labels/table_builder.h"
#include "labels/text/event_table.h"
#include "labels/text/name_fields.h"

#include <QObject>
#include <QSet>

#include <array>

// Any table of events whose headings say what the columns are, and Sonic Visualiser's boxes, which have no header.

namespace earmark {
namespace {

constexpr Spellings startSpellings = u"start starttime onset onsettime eventonset begin begintime timestart tstart "
                                     u"tmin xmin from time";
constexpr Spellings endSpellings = u"end endtime stop stoptime offset offsettime eventoffset timeend tend tmax xmax to";
constexpr Spellings lengthSpellings = u"duration length dur deltatime";
constexpr Spellings classSpellings = u"label eventlabel labels eventlabels class classname annotation species "
                                     u"commonname name syllable calltype event category tag sound type text "
                                     u"scientificname speciescode";

/// Negative if no start is headed with a unit other than seconds.
qsizetype startInOtherUnit(const Header& header)
{
    static const QString spellings = [] {
        QStringList all;
        for (const QString stem : {"start", "starttime", "onset", "begin", "begintime", "time"}) {
            for (const char* unit : {"ms", "msec", "milliseconds", "sample", "samples", "frame", "min", "minutes"})
                all.append(stem + unit);
        }
        return all.join(u' ');
    }();
    return header.columns(spellings).value(0, -1);
}

/// Columns may be missing, so that the Error can say which.
bool isHeader(const Header& header)
{
    const std::array present{header.has(startSpellings) || startInOtherUnit(header) >= 0, header.has(endSpellings),
                             header.has(lengthSpellings), header.has(classSpellings), header.has(fileSpellings)};
    return ((present[0] || present[1]) && std::ranges::count(present, true) >= 2) || startInOtherUnit(header) >= 0;
}

EventColumns columnsOf(const Header& header, QStringView text)
{
    const Row& row = header.row();
    const auto lacking = [&](const QString& heading) {
        return faultAt(row.line, row.text, QObject::tr("lacks a column headed %1, or the like").arg(heading));
    };
    EventColumns columns{.file = header.column(fileSpellings),
                         .onset = header.column(startSpellings),
                         .offset = header.column(endSpellings),
                         .className = header.filledColumn(classSpellings, text),
                         .count = row.width,
                         .tag = header.column(u"recordingtag"),
                         .details = DetailColumns::of(header)};
    if (const qsizetype other = startInOtherUnit(header); columns.onset < 0 && other >= 0)
        throw faultAt(row.line, row.field(other), QObject::tr("is not in seconds; convert the times to seconds"));
    if (columns.onset < 0)
        throw lacking("start");
    if (columns.offset < 0) {
        columns.offset = header.column(lengthSpellings);
        columns.offsetIsLength = columns.offset >= 0;
    }
    if (columns.offset < 0 && columns.onset != header.column(u"time"))
        throw lacking("end");
    if (columns.offset < 0)
        columns.offset = columns.onset;

    // One of the columns that are not known would then be the class.
    const DetailColumns& details = columns.details;
    const QSet<qsizetype> known{
        -1,           columns.file,    columns.onset, columns.offset, details.low,
        details.high, details.channel, details.note,  details.score,  header.column(lengthSpellings)};
    if (columns.className < 0 && header.namedColumns() >= known.size())
        throw lacking("label");
    return columns;
}

/// Start, end, low, high and label. Whole numbers alone could be two times with decimal commas.
bool isBox(const Row& row)
{
    constexpr qsizetype numbers = 4;
    const QStringList first = row.fields.mid(0, numbers);
    return row.width > numbers && row.fields.size() <= numbers + 1 &&
           std::ranges::count_if(first, isNumber) == numbers && std::ranges::any_of(first, [](const QString& field) {
               return field.contains(u'.') || field.contains(u',');
           });
}

bool couldBeFaultyBox(const Row& row)
{
    return couldBeFaultyEvent(row) && isNumber(row.field(2)) && isNumber(row.field(3));
}

std::optional<LabelTable> read(const QString& text)
{
    if (const std::optional<Header> header = Header::find(text, isHeader)) {
        LabelTable table = readEventRows(text, header->row().delimiter, columnsOf(*header, text), &*header);
        shortenForeignPaths(table);
        return table;
    }
    if (const std::optional<Row> box = findRow(text, isBox, couldBeFaultyBox)) {
        return readEventRows(text, box->delimiter,
                             {.onset = 0, .offset = 1, .className = 4, .count = 5, .details = {.low = 2, .high = 3}});
    }
    return std::nullopt;
}

struct OptionalColumn {
    const char* heading;
    bool (*isFilled)(const TimedLabel&);
    QString (*value)(const TimedLabel&, QStringList& losses);
};

constexpr std::array optionalColumns{
    OptionalColumn{"low_hz", [](const TimedLabel& label) { return label.band.has_value(); },
                   [](const TimedLabel& label, QStringList&) { return formatNumber(label.band->start); }},
    OptionalColumn{"high_hz", [](const TimedLabel& label) { return label.band.has_value(); },
                   [](const TimedLabel& label, QStringList&) { return formatNumber(label.band->end); }},
    OptionalColumn{"channel", [](const TimedLabel& label) { return label.channel.has_value(); },
                   [](const TimedLabel& label, QStringList&) { return QString::number(*label.channel + 1); }},
    OptionalColumn{"score", [](const TimedLabel& label) { return label.score.has_value(); },
                   [](const TimedLabel& label, QStringList&) { return formatNumber(*label.score); }},
    OptionalColumn{"note", [](const TimedLabel& label) { return !label.note.isEmpty(); },
                   [](const TimedLabel& label, QStringList& losses) { return fieldFromName(label.note, losses); }}};

QString write(const LabelTable& table, QStringList& losses)
{
    const bool hasNames = namesItsFiles(table);
    QStringList headings{"start_seconds", "end_seconds", "label"};
    std::vector<OptionalColumn> used;
    for (const OptionalColumn& column : optionalColumns) {
        if (countLabels(table, column.isFilled) > 0) {
            used.push_back(column);
            headings.append(column.heading);
        }
    }
    if (std::ranges::any_of(table.files, [](const FileLabels& file) { return !file.tags.isEmpty(); }))
        headings.append("recording_tag");

    QString text = (hasNames ? "filename," : "") + joinRow(headings, ',');
    for (const FileLabels& file : table.files) {
        const auto addRow = [&](QStringList fields, bool hasClass) {
            fields.resize(headings.size());
            text +=
                (hasNames ? fileCell(file.fileName, hasClass, ',', losses) + u',' : QString()) + joinRow(fields, ',');
        };
        for (const TimedLabel& label : file.labels) {
            QStringList fields{formatNumber(label.time.start), formatNumber(label.time.end),
                               fieldFromName(label.className, losses)};
            for (const OptionalColumn& column : used)
                fields.append(column.isFilled(label) ? column.value(label, losses) : QString());
            addRow(fields, !label.className.isEmpty());
        }
        for (const QString& tag : file.tags)
            addRow(QStringList(headings.size() - 1, QString()) << fieldFromName(tag, losses), true);
        if (hasNames && file.labels.empty() && file.tags.isEmpty())
            addRow({}, false);
    }
    return text;
}

} // namespace

extern const LabelFormat csvFormat{.name = "csv",
                                   .read = read,
                                   .write = write,
                                   .holds = HoldsBands | HoldsNotes | HoldsChannels | HoldsScores | HoldsTags};

} // namespace earmark
