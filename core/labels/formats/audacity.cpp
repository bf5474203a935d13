#include "labels/formats/label_format.h"
#include "labels/table_builder.h"
#include "labels/text/name_fields.h"
#include "labels/text/numbers.h"
#include "labels/text/rows.h"

#include <QObject>

// A label is "start end text", with a score after it in BirdNET's files. A line "\ low high" may follow.

namespace earmark {
namespace {

constexpr qsizetype textColumn = 2;
constexpr qsizetype scoreColumn = 3;
constexpr qsizetype bandColumns = 3;

std::optional<double> scoreOf(const Row& row)
{
    return asScore(parseNumber(row.field(scoreColumn)).value_or(-1));
}

bool endsWithTextOrScore(const Row& row)
{
    if (row.fields.size() <= scoreColumn)
        return true;
    return row.fields.size() == scoreColumn + 1 && scoreOf(row);
}

bool isLabel(const Row& row)
{
    // "1,5" alone is more likely one time with a decimal comma.
    const bool isWideEnough = row.delimiter != ',' || row.width > textColumn;
    return isWideEnough && isNumber(row.field(0)) && isNumber(row.field(1)) && endsWithTextOrScore(row);
}

TimedLabel readLabel(const Row& row, NumberReader& numbers)
{
    const SecondSpan time = numbers.times(row, 0, 1);
    if (!endsWithTextOrScore(row)) {
        throw faultAt(row.line, row.fields.sliced(scoreColumn).join(QLatin1Char(row.delimiter)),
                      QObject::tr("follows the label, where only a score from 0 to 1 can be"));
    }
    return {.time = time, .className = nameFromField(row.field(textColumn)), .score = scoreOf(row)};
}

/// Audacity writes -1 for an edge that is not set.
std::optional<FrequencyBand> readBand(const Row& row, NumberReader& numbers)
{
    const FrequencyBand band{std::max(0.0, numbers.finite(row, 1)), numbers.finite(row, 2)};
    if (row.fields.size() > bandColumns || (band.end >= 0 && band.end < band.start))
        throw faultAt(row.line, row.text, QObject::tr("is not a band: a low and then a high frequency"));
    return band.end < 0 ? std::nullopt : std::optional(band);
}

std::optional<LabelTable> read(const QString& text)
{
    FileLabels file;
    if (QStringView(text).trimmed().isEmpty())
        return LabelTable{{file}};
    const std::optional<Row> first = findRow(text, isLabel, couldBeFaultyEvent);
    if (!first)
        return std::nullopt;

    NumberReader numbers;
    bool mayBeBand = false;
    visitRows(text, first->delimiter, [&](const Row& row) {
        const bool isBand = row.field(0) == u"\\";
        if (!isBand)
            file.labels.push_back(readLabel(row, numbers));
        else if (mayBeBand)
            file.labels.back().band = readBand(row, numbers);
        else
            throw faultAt(row.line, row.text, QObject::tr("is a band that does not follow a label"));
        mayBeBand = !isBand;
        return true;
    });
    LabelTable table;
    table.files.push_back(std::move(file));
    table.isPrediction = isAllScored(table);
    return table;
}

QString write(const LabelTable& table, QStringList& losses)
{
    QString text;
    for (const TimedLabel& label : table.files.front().labels) {
        // Audacity knows no quoting, so it is used only where a reader would take the name's own quote for it.
        const QString field = fieldFromName(label.className, losses);
        text += formatNumber(label.time.start) + u'\t' + formatNumber(label.time.end) + u'\t' +
                (field.startsWith(u'"') ? inQuotes(field) : field);
        text += label.score ? u'\t' + formatNumber(*label.score) + u'\n' : QStringLiteral("\n");
        if (label.band)
            text += "\\\t" + formatNumber(label.band->start) + u'\t' + formatNumber(label.band->end) + u'\n';
    }
    return text;
}

} // namespace

extern const LabelFormat audacityFormat{.name = "audacity",
                                        .read = read,
                                        .write = write,
                                        .holds = HoldsBands | HoldsScores,
                                        .perRecordingExtension = "txt"};

} // namespace earmark
