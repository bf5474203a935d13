#include "plots/report_folder.h"

#include "base/error.h"
#include "base/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace earmark {
namespace {

constexpr const char* summaryName = "report.json";
constexpr const char* formatName = "earmark-report";
constexpr int lockMilliseconds = 30'000;

QString checksumOf(const QByteArray& content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex();
}

/// Also a link that leads nowhere.
bool isThere(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() || file.isSymLink();
}

std::optional<QByteArray> contentOfPlainFile(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isFile() || file.isSymLink() || file.size() > largestReportFile)
        return {};
    return readWholeFile(path, largestReportFile);
}

Error inTheWay(const QString& path)
{
    return {path, QObject::tr("is not from an earlier report, and would be overwritten; move it or choose another "
                              "folder")};
}

/// The summary is the last.
QStringList earlierFiles(const QDir& folder)
{
    const QString path = folder.filePath(summaryName);
    if (!isThere(path))
        return {};
    const QJsonDocument summary = QJsonDocument::fromJson(contentOfPlainFile(path).value_or(QByteArray()));
    if (summary["format"] != formatName)
        throw inTheWay(path);

    QStringList names;
    const QJsonObject checksums = summary["sha256"].toObject();
    for (const QString& name : checksums.keys()) {
        if (!isReportFileName(name) || !isThere(folder.filePath(name)))
            continue;
        const auto content = contentOfPlainFile(folder.filePath(name));
        if (!content || checksums[name] != checksumOf(*content))
            throw Error(folder.filePath(name), QObject::tr("has been changed since the earlier report wrote it, and "
                                                           "would be lost; move it or choose another folder"));
        names.insert(name == reportPageName ? 0 : names.size(), name);
    }
    return names << summaryName;
}

void requireFree(const QDir& folder, const QStringList& names, const QStringList& earlier)
{
    for (const QString& name : names) {
        if (isThere(folder.filePath(name)) && !earlier.contains(name))
            throw inTheWay(folder.filePath(name));
    }
}

/// All or none.
void moveFiles(const std::vector<std::pair<QString, QString>>& moves, const QString& folder)
{
    for (std::size_t done = 0; done < moves.size(); ++done) {
        if (QFile file(moves[done].first); !file.rename(moves[done].second)) {
            while (done-- > 0)
                QFile::rename(moves[done].second, moves[done].first);
            throw Error(folder, QObject::tr("cannot be written (%1)").arg(file.errorString()));
        }
    }
}

} // namespace

bool isReportFileName(const QString& name)
{
    static const QRegularExpression plain(R"(\A\w[\w.-]*\z)");
    return name.contains(plain);
}

void requireReportFolder(const QString& folder)
{
    QFileInfo nearest(QFileInfo(folder).absoluteFilePath());
    while (!isThere(nearest.filePath()) && !nearest.isRoot())
        nearest.setFile(nearest.path());
    if (!nearest.isDir())
        throw Error(nearest.filePath(), QObject::tr("is a file, but a report needs a folder"));
    if (!nearest.isWritable())
        throw Error(nearest.filePath(), QObject::tr("cannot be written"));
    requireFree(folder, {reportPageName}, earlierFiles(folder));
}

void replaceReport(const QString& folder, const ReportFiles& files, QJsonObject summary)
{
    const QDir target(folder);
    if (!target.mkpath("."))
        throw Error(folder, QObject::tr("cannot be made as a folder"));
    const QTemporaryDir staging(target.filePath(".earmark-XXXXXX"));
    if (!staging.isValid())
        throw Error(folder, QObject::tr("cannot be written (%1)").arg(staging.errorString()));
    QLockFile lock(target.filePath(".earmark-report.lock"));
    if (!lock.tryLock(lockMilliseconds))
        throw Error(folder, QObject::tr("is being written by another analysis"));

    // The summary comes before the files that it vouches for, and goes after them.
    QStringList names = files.keys();
    std::ranges::stable_partition(names, [](const QString& name) { return name != reportPageName; });
    names.prepend(summaryName);
    const QStringList earlier = earlierFiles(target);
    requireFree(target, names, earlier);

    QJsonObject checksums;
    for (const auto& [name, content] : files.asKeyValueRange())
        checksums[name] = checksumOf(content);
    summary["format"] = formatName;
    summary["sha256"] = checksums;

    std::vector<std::pair<QString, QString>> moves;
    for (const QString& name : earlier)
        moves.emplace_back(target.filePath(name), staging.filePath("old " + name));
    for (const QString& name : names) {
        try {
            writeAtomically(staging.filePath(name),
                            name == summaryName ? QJsonDocument(summary).toJson() : files[name]);
        } catch (const Error& error) {
            throw Error(error.message().replace(staging.filePath(name), target.filePath(name)));
        }
        moves.emplace_back(staging.filePath(name), target.filePath(name));
    }
    moveFiles(moves, folder);
}

} // namespace earmark
