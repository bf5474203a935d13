#pragma once

#include <QDir>

namespace earmark {

/// The project in that folder for audio that was opened without one: the same for all audio of one folder,
/// also after that folder has moved.
QString defaultProjectPath(const QString& audioFileOrFolder, const QDir& projectsFolder);

} // namespace earmark
