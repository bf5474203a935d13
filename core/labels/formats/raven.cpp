#include "labels/formats/label_format.h"
#include "labels/table_builder.h"
#include "labels/text/event_table.h"
#include "labels/text/name_fields.h"

#include <QObject>

#include <cmath>
#include <map>

// A selection table has two time systems. Begin Time and End Time run on through a sequence of files; File Offset is
// the start within the file that Begin Path and Begin File name.

namespace earmark {
namespace {

constexpr Spellings classSpellings = u"annotation species class commonname label calltype tags speciescode";
constexpr Spellings ownClassSpellings = u"annotation species class label calltype tags";

/// Raven rounds File Offset to three or four decimals, and Begin Time to nine. In the first file they agree.
constexpr double offsetRounding = 0.00051;

bool isHeader(const Header& header)
{
    return header.has(u"begintime") && header.has(u"endtime") &&
           header.has(u"selection view fileoffset beginfile beginpath");
}

class SelectionReader {
public:
    SelectionReader(const Header& header, QStringView text, TableBuilder& builder)
        : m_builder(builder),
          m_width(header.row().width),
          m_selection(header.column(u"selection")),
          m_view(header.column(u"view")),
          m_begin(header.column(u"begintime")),
          m_end(header.column(u"endtime")),
          m_offset(header.column(u"fileoffset")),
          m_class(header.filledColumn(classSpellings, text)),
          m_otherClasses(header.columns(ownClassSpellings)),
          m_files(header.columns(u"beginpath beginfile")),
          m_details(DetailColumns::of(header))
    {
        m_otherClasses.removeAll(m_class);
    }

    void read(Row row)
    {
        // Raven does not quote, so a note may well start with a word in quotes.
        row.hasOpenQuote = row.hasOpenQuote && (row.delimiter != '\t' || row.text.count(u'"') % 2 == 1);
        requireShape(row, m_width);
        TimedLabel label{timeOf(row), nameFromField(row.field(m_class))};
        m_details.read(row, m_numbers, label);
        for (const qsizetype column : std::as_const(m_otherClasses))
            m_details.keepInNote(row, column, label);

        FileLabels& file = fileOf(row);
        if (label.score && label.className == u"nocall") {
            m_builder.passOver(QObject::tr("rows in which BirdNET says that it found nothing"));
            return;
        }
        // Tables that were joined use the same numbers for different selections.
        const auto [known, isNew] =
            m_seen.try_emplace({row.field(m_selection), file.fileName, label.time}, file.labels.size());
        if (isNew || row.field(m_selection).isEmpty() || !merge(file.labels[known->second], label, row))
            file.labels.push_back(std::move(label));
    }

private:
    SecondSpan timeOf(const Row& row)
    {
        if (isMissing(row.field(m_offset)))
            return m_numbers.times(row, m_begin, m_end);
        const double begin = m_numbers.finite(row, m_begin);
        const double end = m_numbers.finite(row, m_end);
        const double offset = m_numbers.finite(row, m_offset);
        const QString place = QObject::tr("line %1").arg(row.line);
        const bool isRounded = std::abs(std::remainder(offset, 1e-4)) < 1e-9;
        if (end < begin || (isRounded && std::abs(begin - offset) < offsetRounding))
            return requireTimes(begin, end, place);
        return requireTimes(offset, offset + (end - begin), place);
    }

    FileLabels& fileOf(const Row& row)
    {
        const auto filled = std::ranges::find_if(m_files, [&](qsizetype c) { return !isMissing(row.field(c)); });
        FileLabels& file = m_builder.file(filled == m_files.end() ? QString() : fileFromField(row.field(*filled)));
        if (m_builder.files().size() == 1)
            return file;
        if (file.fileName.isEmpty() || m_builder.files().front().fileName.isEmpty())
            throw faultAt(row.line, row.text,
                          QObject::tr("or a row above it lacks a file name, where others have one"));
        if (isMissing(row.field(m_offset)) && &file != &m_builder.files().front()) {
            throw faultAt(row.line, file.fileName,
                          QObject::tr("is a further file, whose times need the column File Offset (s); add that "
                                      "measurement in Raven"));
        }
        return file;
    }

    /// False if the row is another event after all.
    bool merge(TimedLabel& kept, const TimedLabel& repeat, const Row& row)
    {
        if (kept.className.isEmpty())
            kept.className = repeat.className;
        else if (!repeat.className.isEmpty() && repeat.className != kept.className)
            return false;
        if (repeat.band && (!kept.band || row.field(m_view).startsWith(u"Spectrogram", Qt::CaseInsensitive)))
            kept.band = repeat.band;
        if (kept.channel != repeat.channel)
            kept.channel.reset();
        if (!kept.note.contains(repeat.note))
            addToNote(kept, repeat.note);
        if (!kept.score)
            kept.score = repeat.score;
        m_builder.passOver(QObject::tr("repeats of a selection in another view"));
        return true;
    }

    TableBuilder& m_builder;
    qsizetype m_width, m_selection, m_view, m_begin, m_end, m_offset, m_class;
    QList<qsizetype> m_otherClasses;
    QList<qsizetype> m_files;
    DetailColumns m_details;
    NumberReader m_numbers;
    std::map<std::tuple<QString, QString, SecondSpan>, std::size_t> m_seen;
};

std::optional<LabelTable> read(const QString& text)
{
    const std::optional<Header> header = Header::find(text, isHeader);
    if (!header)
        return std::nullopt;
    TableBuilder builder;
    SelectionReader reader(*header, text, builder);
    visitBody(text, *header, builder, [&](const Row& row) { reader.read(row); });
    if (builder.files().empty())
        builder.file({});
    LabelTable table = builder.finish();
    table.isPrediction = isAllScored(table) || (header->has(u"speciescode") && header->has(u"confidence"));
    countChannelsFromZero(table);
    forgetDefaultChannel(table);
    shortenForeignPaths(table);
    return table;
}

FrequencyBand bandOf(const TimedLabel& label, const FileLabels& file, QStringList& losses)
{
    if (label.band)
        return *label.band;
    addLoss(losses, QObject::tr("Events without a band became boxes from 0 Hz to half the sample rate."));
    return {0, assumedSampleRate(file, losses) / 2.0};
}

void reportLosses(const LabelTable& table, QStringList& losses)
{
    const auto hasNoEvents = [](const FileLabels& file) { return file.labels.empty(); };
    if (table.files.size() > 1 && std::ranges::any_of(table.files, hasNoEvents))
        addLoss(losses, QObject::tr("Recordings without events have no row, but Begin Time counts their length."));
    if (countLabels(table, [](const TimedLabel& label) { return label.channel.has_value(); }) > 0 &&
        countLabels(table, [](const TimedLabel& label) { return !label.channel; }) > 0)
        addLoss(losses, QObject::tr("Events of all channels were put on channel 1."));
}

QString write(const LabelTable& table, QStringList& losses)
{
    const bool hasNames = namesItsFiles(table);
    const bool hasNotes = countLabels(table, [](const TimedLabel& label) { return !label.note.isEmpty(); }) > 0;
    const bool hasScores = countLabels(table, [](const TimedLabel& label) { return label.score.has_value(); }) > 0;
    reportLosses(table, losses);
    QString text = QString("Selection\tView\tChannel\tBegin Time (s)\tEnd Time (s)\tLow Freq (Hz)\tHigh Freq (Hz)") +
                   (hasNames ? "\tBegin File\tBegin Path\tFile Offset (s)" : "") + "\tAnnotation" +
                   (hasNotes ? "\tNotes" : "") + (hasScores ? "\tConfidence" : "") + u'\n';
    std::int64_t selection = 0;
    double fileStart = 0;
    for (const FileLabels& file : table.files) {
        const QStringList names{fieldFromFile(file.fileName.section(u'/', -1), losses),
                                fieldFromFile(file.fileName, losses)};
        for (const TimedLabel& label : file.labels) {
            const FrequencyBand band = bandOf(label, file, losses);
            QStringList row{QString::number(++selection),
                            "Spectrogram 1",
                            QString::number(label.channel.value_or(0) + 1),
                            formatNumber(fileStart + label.time.start),
                            formatNumber(fileStart + label.time.end),
                            formatNumber(band.start),
                            formatNumber(band.end)};
            if (hasNames)
                row << names << formatNumber(label.time.start);
            row << fieldFromName(label.className, losses);
            if (hasNotes)
                row << fieldFromName(label.note, losses);
            if (hasScores)
                row << (label.score ? formatNumber(*label.score) : QString());
            text += joinRow(row, '\t');
        }
        if (&file != &table.files.back())
            fileStart += assumedDuration(file, losses);
    }
    return text;
}

} // namespace

extern const LabelFormat ravenFormat{
    .name = "raven", .read = read, .write = write, .holds = HoldsBands | HoldsNotes | HoldsChannels | HoldsScores};

} // namespace earmark
