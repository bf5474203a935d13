#include "labels/output_folder.h"

#include "base/error.h"
#include "base/files.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

namespace earmark {
namespace {

Error unwritable(const QString& path, const QString& cause)
{
    return {path, QObject::tr("cannot be written (%1)").arg(cause)};
}

} // namespace

void makeFolder(const QString& path)
{
    if (QFileInfo(path).isFile())
        throw Error(path, QObject::tr("is a file, but this format needs a folder, for a file per recording"));
    if (!QDir().mkpath(path))
        throw Error(path, QObject::tr("cannot be made as a folder"));
}

QStringList writeIntoFolder(const QString& folder, const QStringList& paths, const QByteArrayList& contents)
{
    makeFolder(folder);
    const QTemporaryDir staging(folder + "/.earmark-XXXXXX");
    if (!staging.isValid())
        throw unwritable(folder, staging.errorString());
    const auto staged = [&](qsizetype index) { return staging.filePath(QString::number(index)); };
    const auto target = [&](qsizetype index) { return folder + u'/' + paths[index]; };

    for (qsizetype index = 0; index < paths.size(); ++index) {
        try {
            writeAtomically(staged(index), contents[index]);
        } catch (const Error& error) {
            throw Error(error.message().replace(staged(index), target(index)));
        }
        makeFolder(QFileInfo(target(index)).path());
    }
    for (qsizetype index = 0; index < paths.size(); ++index)
        requireWritable(target(index));
    QStringList backups;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (QFile old(target(index));
            old.open(QIODevice::ReadOnly) && old.read(contents[index].size() + 1) != contents[index]) {
            backups.append(firstFreePath(target(index), "~"));
            if (!old.copy(backups.back()))
                throw unwritable(backups.back(), old.errorString());
        }
    }
    for (qsizetype index = 0; index < paths.size(); ++index) {
        // QFile::rename does not replace a file.
        std::error_code error;
        std::filesystem::rename(staged(index).toStdU16String(), target(index).toStdU16String(), error);
        if (error)
            throw unwritable(target(index), QString::fromStdString(error.message()));
    }
    return backups;
}

} // namespace earmark
