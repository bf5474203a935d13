#pragma once

#include <QString>

namespace earmark {

/// The same path in a form that Qt cannot take for one of its resources.
inline QString localPath(const QString& path)
{
    return path.startsWith(':') ? "./" + path : path;
}

} // namespace earmark
