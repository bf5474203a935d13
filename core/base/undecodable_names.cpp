#include "base/undecodable_names.h"

#include <QDir>

#include <filesystem>

namespace earmark {

QStringList undecodablePathsIn(const QString& folder, const QStringList& filePatterns)
{
    QStringList paths;
#ifdef Q_OS_UNIX
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(folder.toStdString(), ignored), end; entry != end;
         entry.increment(ignored)) {
        const QByteArray bytes = QByteArray::fromStdString(entry->path().filename());
        if (!bytes.isValidUtf8() && !bytes.startsWith('.') &&
            (entry->is_directory(ignored) || QDir::match(filePatterns, QString::fromUtf8(bytes))))
            paths.append(QDir(folder).filePath(QString::fromUtf8(bytes)));
    }
    paths.sort();
#endif
    return paths;
}

} // namespace earmark
