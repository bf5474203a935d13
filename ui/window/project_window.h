#pragma once

#include "document/document.h"
#include "review/prediction_loader.h"

#include <QMainWindow>

namespace earmark {

class FileCommands;
class GuideBar;
class TimelinePanel;
class TrainingDialog;

/// The window of one project. It joins the panels, and holds no logic of its own.
class ProjectWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Throws an Error if the project cannot be read.
    explicit ProjectWindow(Project project, QWidget* parent = nullptr);
    ~ProjectWindow() override;

    Document& document() { return m_document; }
    GuideBar& guide() { return *m_guide; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void buildCentre(QAction* train);
    QList<QAction*> buildDocks();
    void buildStatusBar();
    void buildFileMenu();
    void buildMenus(QAction* train, const QList<QAction*>& dockActions);

    Document m_document;
    PredictionLoader m_predictions;
    FileCommands* m_files;
    TimelinePanel* m_timeline;
    TrainingDialog* m_training;
    GuideBar* m_guide = nullptr;
};

} // namespace earmark
