#include "batch/source_mark.h"

#include "base/error.h"
#include "base/files.h"
#include "labels/file_names.h"
#include "labels/output_folder.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace earmark {

SourceMark::SourceMark(QString folder, QString name) : m_folder(std::move(folder)), m_name(std::move(name))
{
    constexpr qint64 largestMark = 1 << 30;
    if (!QFileInfo::exists(path()))
        return;
    const QJsonDocument mark = QJsonDocument::fromJson(readWholeFile(path(), largestMark));
    m_stamp = mark[0].toString();
    m_files = mark[1].toVariant().toStringList();
}

QString SourceMark::path() const
{
    return m_folder + "/.sources/" + QCryptographicHash::hash(m_name.toUtf8(), QCryptographicHash::Md5).toHex();
}

void SourceMark::requireNoOtherSource(const QString& stamp) const
{
    if (exists() && m_stamp != stamp)
        throw Error(
            m_folder,
            QObject::tr("holds files made from other audio under the name %1; choose a new folder").arg(m_name));
}

void SourceMark::set(const QString& stamp, const QStringList& files)
{
    requireNoOtherSource(stamp);
    if (exists() && files == m_files)
        return;
    const QSet<QString> kept(files.begin(), files.end());
    for (const QString& file : std::as_const(m_files)) {
        if (!kept.contains(file))
            QFile::remove(m_folder + '/' + downwardPath(file));
    }
    makeFolder(QFileInfo(path()).path());
    writeAtomically(path(), QJsonDocument(QJsonArray{stamp, QJsonArray::fromStringList(files)}).toJson());
    m_stamp = stamp;
    m_files = files;
}

} // namespace earmark
