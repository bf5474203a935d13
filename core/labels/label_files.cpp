#include "labels/label_files.h"

#include "base/error.h"
#include "base/files.h"
#include "labels/file_names.h"
#include "labels/formats/label_format.h"
#include "labels/output_folder.h"
#include "labels/recording_paths.h"
#include "labels/text/durations.h"
#include "labels/text/rows.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace earmark {
namespace {

constexpr qint64 largestFileBytes = qint64{512} << 20;

QString listOfFormats()
{
    return labelFormatNames().join(", ");
}

const LabelFormat& formatNamed(const QString& name)
{
    for (const LabelFormat& format : labelFormats()) {
        if (name == QLatin1String(format.name))
            return format;
    }
    throw Error(QObject::tr("there is no label format \"%1\"; the formats are %2").arg(name, listOfFormats()));
}

QString readText(const QString& path)
{
    const QByteArray bytes = readWholeFile(path, largestFileBytes);
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                          QStringDecoder::Flag::Stateless);
    QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null)) {
        const qsizetype fault = text.indexOf(decode.hasError() ? QChar::ReplacementCharacter : QChar::Null);
        throw Error(
            path, QObject::tr("line %1 holds a NUL or bytes that are not UTF-8; a label file is UTF-8 text, in one of "
                              "the formats %2")
                      .arg(QString::number(QStringView(text).left(fault).count(u'\n') + 1), listOfFormats()));
    }
    return text;
}

std::optional<LabelTable> parseAnyFormat(const QString& text)
{
    for (const bool hasSignature : {true, false}) {
        for (const LabelFormat& format : labelFormats()) {
            if (auto table = format.hasSignature == hasSignature ? format.read(text) : std::nullopt) {
                table->format = format.name;
                return table;
            }
        }
    }
    return std::nullopt;
}

/// Formats without a header take no title, as it could be a faulty event. But the message can say that this is all.
void refuseTitle(const QString& text, const Row& first)
{
    constexpr qint64 lastLine = 10;
    visitRows(text, '\t', [&](const Row& row) {
        std::optional<LabelTable> table;
        try {
            table = row.line > first.line ? parseAnyFormat(QString(row.text.data(), text.constEnd() - row.text.data()))
                                          : std::nullopt;
        } catch (const Error&) {
            return false; // Its line numbers would mislead
        }
        if (table)
            throw faultAt(first.line, first.text,
                          QObject::tr("is not part of the %1 format, which takes no title; remove all above line %2")
                              .arg(table->format, QString::number(row.line)));
        return row.line < lastLine;
    });
}

LabelTable parse(const QString& text)
{
    if (auto table = parseAnyFormat(text))
        return std::move(*table);
    Row first{.line = 1};
    visitRows(text, '\t', [&](const Row& row) {
        first = row;
        return false;
    });
    refuseTitle(text, first);
    throw faultAt(first.line, first.text,
                  QObject::tr("does not begin a label file in a format that can be read (%1)").arg(listOfFormats()));
}

/// Listed without its tags, a recording that has only tags would claim to be free of events.
bool wouldLookEmpty(const FileLabels& file, const LabelFormat& format)
{
    return (format.holds & HoldsTags) == 0 && file.labels.empty() && !file.tags.isEmpty();
}

QString render(const LabelTable& table, const LabelFormat& format, QStringList& losses)
{
    if (format.perRecordingExtension && table.files.empty())
        return format.write({.files = {FileLabels()}}, losses);
    return format.write(table, losses);
}

LabelTable writablePart(LabelTable table, const LabelFormat& format, QStringList& losses)
{
    for (const QString& loss : lossesOf(table, format.name, format.holds))
        addLoss(losses, loss);
    if (const auto dropped =
            std::erase_if(table.files, [&](const FileLabels& file) { return wouldLookEmpty(file, format); });
        dropped > 0)
        addLoss(losses,
                QObject::tr("Recordings with only tags were left out, as they would look empty: %1.").arg(dropped));
    return table;
}

LabelTable readWith(LabelTable (*parser)(const QString&), const QString& path)
{
    const QString text = readText(path);
    try {
        return parser(text);
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

bool isFolder(const QString& path)
{
    return path.endsWith(u'/') || QFileInfo(path).isDir();
}

} // namespace

QStringList labelFormatNames()
{
    QStringList names;
    for (const LabelFormat& format : labelFormats())
        names.append(format.name);
    return names;
}

void requireLabelFormat(const QString& format)
{
    formatNamed(format);
}

LabelTable readLabelFile(const QString& path)
{
    return readWith(parse, path);
}

LabelTable readDurationFile(const QString& path)
{
    return readWith(parseDurations, path);
}

QStringList writeLabelFile(const LabelTable& table, const QString& format, const QString& path)
{
    const LabelFormat& chosen = formatNamed(format);
    QStringList losses;
    if (!chosen.perRecordingExtension || (!isFolder(path) && table.files.size() == 1)) {
        writeAtomically(path, labelFileText(table, format, losses).toUtf8());
        return losses;
    }
    const LabelTable part = writablePart(table, chosen, losses);
    QByteArrayList contents;
    for (const FileLabels& file : part.files)
        contents.append(render({{file}, table.isComplete, table.isPrediction}, chosen, losses).toUtf8());
    const QStringList backups =
        writeIntoFolder(path, labelPathsFor(fileNames(part), chosen.perRecordingExtension), contents);
    if (!backups.isEmpty())
        losses.append(QObject::tr("Files replaced: %1. Their old content is kept, as in %2.")
                          .arg(QString::number(backups.size()), backups.front()));
    return losses;
}

QString labelFileText(const LabelTable& table, const QString& format, QStringList& losses)
{
    const LabelFormat& chosen = formatNamed(format);
    if (chosen.perRecordingExtension && table.files.size() > 1)
        throw Error(QObject::tr("a file in the %1 format holds only one recording").arg(format));
    return render(writablePart(table, chosen, losses), chosen, losses);
}

bool holdsOneRecording(const QString& format)
{
    return formatNamed(format).perRecordingExtension != nullptr;
}

bool holdsOnlyTags(const QString& format)
{
    return formatNamed(format).lacksTimes;
}

bool needsRecordingName(const QString& format, const QString& path)
{
    return formatNamed(format).needsNames || (holdsOneRecording(format) && isFolder(path));
}

} // namespace earmark
