#pragma once

#include <QCoreApplication>

namespace earmark {

/// The command line, the window and the engine lie in one folder. Tests lie in a sibling of it.
inline QString programFile(const QString& name)
{
    return QCoreApplication::applicationDirPath() + "/../bin/" + name;
}

} // namespace earmark
