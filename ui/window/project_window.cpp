#include "window/project_window.h"

#include "analysis/class_scores_panel.h"
#include "jobs/messages.h"
#include "jobs/progress_line.h"
#include "recordings/recording_list.h"
#include "timeline/timeline_panel.h"
#include "training/training_dialog.h"
#include "window/file_commands.h"
#include "window/guide_bar.h"
#include "window/launcher.h"

#include <QCloseEvent>
#include <QCoreApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QStatusBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace earmark {
namespace {

constexpr int statusMilliseconds = 10'000;

} // namespace

ProjectWindow::ProjectWindow(Project project, QWidget* parent)
    : QMainWindow(parent),
      m_document(std::move(project)),
      m_predictions(m_document),
      m_files(new FileCommands(m_document, this)),
      m_timeline(new TimelinePanel(m_document, this)),
      m_training(new TrainingDialog(m_document, this))
{
    setWindowTitle(tr("%1 – Earmark").arg(QFileInfo(m_document.project().path()).completeBaseName()));
    auto* train = new QAction(tr("&Train…"), this);
    train->setObjectName("train");
    train->setShortcut(tr("Ctrl+T"));
    connect(train, &QAction::triggered, this, [this] {
        m_training->show();
        m_training->raise();
        m_training->activateWindow();
    });

    buildCentre(train);
    buildMenus(train, buildDocks());
    buildStatusBar();
    // Queued, because an edit fails in the middle of a gesture or an undo.
    connect(
        &m_document, &Document::failed, this,
        [this](const QString& message) { showMessages(this, tr("Nothing Was Changed"), {message}); },
        Qt::QueuedConnection);
    resize(QSize(1500, 860).boundedTo(screen()->availableSize()));
}

// The children refer to the document, which as a member would go before them.
ProjectWindow::~ProjectWindow()
{
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void ProjectWindow::buildCentre(QAction* train)
{
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    m_guide = new GuideBar(m_document, m_predictions, *m_training, train);
    column->addWidget(m_guide);
    column->addWidget(m_timeline, 1);
    setCentralWidget(centre);
}

QList<QAction*> ProjectWindow::buildDocks()
{
    auto* scores = new ClassScoresPanel(m_document);
    const auto followModel = [this, scores] { scores->reset(m_predictions.model().has_value()); };
    connect(&m_predictions, &PredictionLoader::modelChanged, scores, followModel);
    followModel();

    const auto addDock = [this](const QString& title, QWidget* content) {
        auto* dock = new QDockWidget(title, this);
        dock->setWidget(content);
        addDockWidget(Qt::LeftDockWidgetArea, dock);
        return dock->toggleViewAction();
    };
    return {addDock(tr("Recordings"), new RecordingList(m_document)), addDock(tr("Model Scores"), scores)};
}

void ProjectWindow::buildStatusBar()
{
    const auto say = [this](const QString& text) { statusBar()->showMessage(text, statusMilliseconds); };
    connect(m_timeline, &TimelinePanel::message, this, say);
    connect(m_files, &FileCommands::message, this, say);

    QLabel* place = makePlainLabel(tr("Every edit is saved at once in %1").arg(m_document.project().path()));
    place->setWordWrap(false);
    place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(place, 1);

    auto* progress = new ProgressLine;
    progress->setFixedWidth(fontMetrics().averageCharWidth() * 40);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    for (QWidget* widget : std::initializer_list<QWidget*>{progress, cancel}) {
        statusBar()->addPermanentWidget(widget);
        const auto followState = [this, widget] { widget->setVisible(m_predictions.isWaiting()); };
        connect(&m_predictions, &PredictionLoader::stateChanged, widget, followState);
        followState();
    }
    statusBar()->setFixedHeight(cancel->sizeHint().height() + 4);
    connect(&m_predictions, &PredictionLoader::progressed, progress, &ProgressLine::setProgress);
    connect(cancel, &QToolButton::clicked, &m_predictions, &PredictionLoader::cancel);
}

void ProjectWindow::buildFileMenu()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New Project…"), QKeySequence::New, this, [this] { askToCreateProject(this); });
    file->addAction(tr("&Open Project…"), QKeySequence::Open, this, [this] { askToOpenProject(this); });
    file->addAction(tr("New &Demo Project"), this, [this] { openDemo(this); });
    file->addSeparator();
    file->addAction(tr("Add &Recordings…"), tr("Ctrl+Shift+I"), m_files, &FileCommands::addRecordings)
        ->setObjectName("addRecordings");
    file->addAction(tr("Add &Folder…"), m_files, &FileCommands::addFolder);
    file->addSeparator();
    file->addAction(tr("&Import Labels…"), m_files, &FileCommands::importLabels)->setObjectName("importLabels");
    file->addAction(tr("&Export Labels…"), m_files, &FileCommands::exportLabels)->setObjectName("exportLabels");
    file->addSeparator();
    file->addAction(tr("&Close"), tr("Ctrl+W"), this, &QWidget::close);
}

void ProjectWindow::buildMenus(QAction* train, const QList<QAction*>& dockActions)
{
    buildFileMenu();

    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(tr("Ctrl+Shift+Z")), QKeySequence(tr("Ctrl+Y"))});
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addActions(m_timeline->labelActions());

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(m_timeline->viewActions());
    view->addSeparator();
    view->addActions(dockActions);

    menuBar()->addMenu(tr("&Playback"))->addActions(m_timeline->playbackActions());

    QMenu* model = menuBar()->addMenu(tr("&Model"));
    model->addAction(train);
    model->addAction(tr("&Use a Model File…"), m_files, &FileCommands::useModel)->setObjectName("useModel");

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Earmark"), this, [this] {
        QMessageBox::about(this, tr("About Earmark"),
                           tr("Earmark %1 finds overlapping sound events in recordings.\n\nIt is free software under "
                              "the GNU General Public License, version 3 or later.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

void ProjectWindow::changeEvent(QEvent* event)
{
    // A person who comes back from another window or a terminal sees what they did there.
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_document.refresh();
    QMainWindow::changeEvent(event);
}

void ProjectWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!m_training->isTraining() ||
                       QMessageBox::question(this, tr("Close the Project"),
                                             tr("A model is still training. Stop it and close?")) == QMessageBox::Yes);
}

} // namespace earmark
