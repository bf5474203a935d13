#pragma once

#include "project/project.h"

#include <QJsonObject>

namespace earmark {

/// The recordings with their splits, and for each class how much is present and absent.
QJsonObject summariseProject(const Project& project);

} // namespace earmark
