#pragma once

#include "document/document.h"
#include "recordings/audio_watcher.h"
#include "review/quick_update.h"

#include <QMainWindow>

namespace earmark {

class AnalysisWindow;
class FileCommands;
class GridWindow;
class GuideBar;
class LearningCurveDialog;
class PassageQueue;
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
    GridWindow& grid() { return *m_grid; }

    /// Made when it is first needed.
    AnalysisWindow& analysis();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildCentre();
    QDockWidget* addDock(const char* name, const QString& title, Qt::Key key, QWidget* content);
    void buildDocks();
    QDockWidget* addPseudoLabelDock();
    void buildStatusBar();
    void playPlace(Id recordingId, SampleSpan span);

    // In analysis_pages.cpp
    void addAnalysisPages();

    // In project_review.cpp
    void addReviewDocks(QDockWidget* beside);
    void buildReviewMenu();
    void connectGrid();
    void findSimilar();

    // In project_menus.cpp
    void buildMenus();
    void buildFileMenu();
    void buildViewMenu();
    void buildModelMenu();
    void buildHelpMenu();

    Document m_document;
    PredictionLoader m_predictions;
    Indexer m_indexer;
    QuickUpdate m_update;
    AudioWatcher m_audio;
    FileCommands* m_files;
    TimelinePanel* m_timeline;
    PassageQueue* m_queue;
    TrainingDialog* m_training;
    GuideBar* m_guide = nullptr;
    QAction* m_train;
    QAction* m_locateAudio;
    QList<QAction*> m_panelActions;
    QByteArray m_defaultLayout;

    // Not children, which would always cover this window.
    std::unique_ptr<GridWindow> m_grid;
    std::unique_ptr<AnalysisWindow> m_analysis;
    std::unique_ptr<LearningCurveDialog> m_learningCurve;
};

} // namespace earmark
