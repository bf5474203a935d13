#pragma once

#include "base/error.h"

#include <QFile>
#include <QTemporaryDir>

#include <functional>

// The name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size); // NOLINT(readability-identifier-naming)

namespace earmark::test {

inline void expect(bool holds, const char* rule)
{
    if (!holds)
        qFatal("Broken: %s", rule);
}

inline QString scratchPath(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

inline QString scratchFile(const QByteArray& content)
{
    QFile file(scratchPath("input"));
    expect(file.open(QIODevice::WriteOnly) && file.write(content) == content.size(), "the scratch file is written");
    return file.fileName();
}

/// False if the file is refused. Any other exception than an Error ends the program.
inline bool isAccepted(const QString& path, const std::function<void()>& read)
{
    try {
        read();
        return true;
    } catch (const Error& error) {
        expect(error.message().startsWith(path + ": "), "an error names the file");
        return false;
    }
}

} // namespace earmark::test
