#include "support/test_support.h"

#include "base/error.h"
#include "base/files.h"

#include <QDir>

namespace earmark::test {

QString referencePath(const QString& relativePath)
{
    const QString root = qEnvironmentVariable("EARMARK_REFERENCE_DATA");
    return !root.isEmpty() && QDir(root).exists() ? QDir(root).absoluteFilePath(relativePath) : QString();
}

QString writeFile(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).path());
    writeAtomically(path, content);
    return path;
}

QString errorFrom(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace earmark::test
