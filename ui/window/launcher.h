#pragma once

#include <QWidget>

namespace earmark {

class ProjectWindow;

// The ways to a project window. Each returns the window, which is shown and deletes itself when closed, or null if
// the person cancelled or has been told of an error.

/// Takes one project, or recordings and folders. Their project is kept under Documents/Earmark, named after their
/// folder, and is found again when any of them is opened later.
ProjectWindow* openPaths(const QStringList& paths, QWidget* parent);

ProjectWindow* askToOpenRecordings(QWidget* parent);
ProjectWindow* askToOpenProject(QWidget* parent);
ProjectWindow* askToCreateProject(QWidget* parent);
ProjectWindow* openDemo(QWidget* parent);

/// Those that still exist, the latest first.
QStringList recentProjects();

} // namespace earmark
