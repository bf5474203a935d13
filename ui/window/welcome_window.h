#pragma once

#include <QWidget>

#include <functional>

namespace earmark {

class ProjectWindow;

/// What Earmark shows when it starts without a project. It closes once one is open.
class WelcomeWindow : public QWidget {
    Q_OBJECT

public:
    explicit WelcomeWindow(QWidget* parent = nullptr);

private:
    void addChoice(const char* name, const QString& title, const QString& description,
                   const std::function<ProjectWindow*(QWidget*)>& open);
    void addRecentProjects();
};

} // namespace earmark
