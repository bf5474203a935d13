#include "labels/label_files.h"

#include "base/error.h"
#include "base/files.h"
#include "labels/file_names.h"
#include "labels/formats/label_format.h"
#include "labels/recording_paths.h"
#include "labels/text/rows.h"

#include <QDir>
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
        throw Error(path,
                    QObject::tr("line %1 holds a NUL or bytes that are not UTF-8; save it as UTF-8 text, in one of "
                                "the formats %2")
                        .arg(QString::number(QStringView(text).left(fault).count(u'\n') + 1), listOfFormats()));
    }
    return text;
}

LabelTable parse(const QString& text)
{
    for (const LabelFormat& format : labelFormats()) {
        if (std::optional<LabelTable> table = format.read(text))
            return std::move(*table);
    }
    Row first{.line = 1};
    visitRows(text, '\t', [&](const Row& row) {
        first = row;
        return false;
    });
    throw faultAt(first.line, first.text,
                  QObject::tr("does not begin a label file in a format that can be read (%1)").arg(listOfFormats()));
}

void writeFiles(std::span<const FileLabels> files, const LabelFormat& format, const QString& path, QStringList& losses)
{
    writeAtomically(path, format.write(files, losses).toUtf8());
}

void makeFolder(const QString& path)
{
    if (QFileInfo(path).isFile())
        throw Error(path, QObject::tr("is a file, but this format needs a folder, for a file per recording"));
    if (!QDir().mkpath(path))
        throw Error(path, QObject::tr("cannot be made as a folder"));
}

void writePerRecording(const LabelTable& table, const LabelFormat& format, const QString& folder, QStringList& losses)
{
    makeFolder(folder);
    const QStringList paths = labelPathsFor(fileNames(table), format.perRecordingExtension);
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const QString path = folder + u'/' + paths[index];
        makeFolder(QFileInfo(path).path());
        writeFiles({&table.files[index], 1}, format, path, losses);
    }
}

bool hasBands(const LabelTable& table)
{
    return std::ranges::any_of(table.files, [](const FileLabels& file) {
        return std::ranges::any_of(file.labels, [](const TimedLabel& label) { return label.band.has_value(); });
    });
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
    const QString text = readText(path);
    try {
        return parse(text);
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

QStringList writeLabelFile(const LabelTable& table, const QString& format, const QString& path)
{
    const LabelFormat& chosen = formatNamed(format);
    QStringList losses;
    if (!chosen.holdsBands && hasBands(table))
        losses.append(QObject::tr("Frequency bands were left out, because the %1 format has none.").arg(format));

    const bool isFolder = path.endsWith(u'/') || QFileInfo(path).isDir();
    if (chosen.perRecordingExtension && (isFolder || table.files.size() != 1))
        writePerRecording(table, chosen, path, losses);
    else
        writeFiles(table.files, chosen, path, losses);
    return losses;
}

} // namespace earmark
