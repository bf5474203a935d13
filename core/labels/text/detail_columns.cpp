#include "labels/text/detail_columns.h"

#include "labels/table_builder.h"
#include "labels/text/name_fields.h"

#include <QObject>

namespace earmark {
namespace {

std::optional<double> parseScore(const QString& field)
{
    const bool isPercentage = field.endsWith(u'%');
    const double value = parseNumber(isPercentage ? field.chopped(1) : field).value_or(-1) / (isPercentage ? 100 : 1);
    return asScore(value);
}

} // namespace

bool isMissing(const QString& field)
{
    return field.isEmpty() || field == QLatin1String("NA") ||
           field.compare(QLatin1String("nan"), Qt::CaseInsensitive) == 0;
}

DetailColumns DetailColumns::of(const Header& header)
{
    return {.low = header.column(u"lowfreq lowfrequency low fmin minfreq freqmin freqlow lowf minfrequency"),
            .high = header.column(u"highfreq highfrequency high fmax maxfreq freqmax freqhigh highf maxfrequency"),
            .channel = header.column(u"channel"),
            .note = header.column(u"notes note comments comment remarks"),
            .score = header.column(u"confidence score probability prob"),
            .headings = header.row().fields};
}

void DetailColumns::read(const Row& row, NumberReader& numbers, TimedLabel& label) const
{
    if (low >= 0 && high >= 0 && !(isMissing(row.field(low)) && isMissing(row.field(high)))) {
        const FrequencyBand band{std::max(0.0, numbers.finite(row, low)), numbers.finite(row, high)};
        if (band.end > 0 && band.end < band.start)
            throw faultAt(row.line, row.field(high), QObject::tr("is below the low frequency, %1").arg(row.field(low)));
        if (band.end > 0)
            label.band = band;
    }
    label.note = nameFromField(row.field(note));
    if (const QString field = row.field(channel); !isMissing(field)) {
        label.channel = asChannel(parseNumber(field).value_or(-1));
        if (!label.channel)
            keepInNote(row, channel, label);
    }
    if (const QString field = row.field(score); !isMissing(field)) {
        label.score = parseScore(field);
        if (!label.score)
            keepInNote(row, score, label);
    }
}

void DetailColumns::keepInNote(const Row& row, qsizetype column, TimedLabel& label) const
{
    if (!isMissing(row.field(column)))
        addToNote(label, headings.value(column) + ": " + nameFromField(row.field(column)));
}

void countChannelsFromZero(LabelTable& table)
{
    if (countLabels(table, [](const TimedLabel& label) { return label.channel == 0; }) > 0)
        return;
    for (FileLabels& file : table.files) {
        for (TimedLabel& label : file.labels) {
            if (label.channel)
                --*label.channel;
        }
    }
}

} // namespace earmark
