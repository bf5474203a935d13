#include "base/files.h"

#include "base/error.h"

#include <QFileInfo>
#include <QSaveFile>

namespace earmark {
namespace {

void openForWriting(QSaveFile& file)
{
    if (!file.open(QIODevice::WriteOnly))
        throw Error(file.fileName(), QObject::tr("cannot be written (%1)").arg(file.errorString()));
}

} // namespace

void openForReading(QFile& file)
{
    const QFileInfo info(file);
    if (info.isDir() && !info.isReadable())
        throw Error(file.fileName(), QObject::tr("is a folder that you may not read"));
    if (info.isDir())
        throw Error(file.fileName(), QObject::tr("is a folder, not a file"));
    if (!info.exists() && file.fileName().contains(QChar::ReplacementCharacter))
        throw Error(file.fileName(), QObject::tr("its name is not UTF-8; rename it"));
    if (!info.exists())
        throw Error(file.fileName(), QObject::tr("no such file"));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.fileName(), QObject::tr("cannot be read (%1)").arg(file.errorString()));
}

QByteArray readWholeFile(const QString& path, qint64 maximumBytes)
{
    QFile file(path);
    openForReading(file);
    // A pipe has no size, so the limit is checked while reading too.
    QByteArray content;
    while (std::max<qint64>(file.size(), content.size()) <= maximumBytes) {
        const QByteArray piece = file.read(1 << 20);
        if (file.error() != QFile::NoError)
            throw Error(path, QObject::tr("cannot be read (%1)").arg(file.errorString()));
        if (piece.isEmpty())
            return content;
        content += piece;
    }
    throw Error(path, QObject::tr("is larger than the limit of %1 MiB").arg(maximumBytes >> 20));
}

void requireWritable(const QString& path)
{
    QSaveFile file(path);
    openForWriting(file);
}

void writeAtomically(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    openForWriting(file);
    if (file.write(content) != content.size() || !file.commit())
        throw Error(path, QObject::tr("cannot be written (%1)").arg(file.errorString()));
}

QString firstFreePath(const QString& stem, const QString& ending, const std::function<bool(const QString&)>& isReusable)
{
    QString path = stem + ending;
    for (int number = 2; QFileInfo::exists(path) && !(isReusable && isReusable(path)); ++number)
        path = stem + '-' + QString::number(number) + ending;
    return path;
}

} // namespace earmark
