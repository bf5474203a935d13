#include "window/project_window.h"

#include "classes/class_panel.h"
#include "events/event_table.h"
#include "grid/grid_window.h"
#include "jobs/job_progress.h"
#include "jobs/messages.h"
#include "recordings/recording_list.h"
#include "review/class_scores_panel.h"
#include "review/learning_curve_dialog.h"
#include "review/passage_queue.h"
#include "timeline/lanes/lanes_view.h"
#include "timeline/timeline_panel.h"
#include "training/pseudo_label_panel.h"
#include "training/training_dialog.h"
#include "widgets/actions.h"
#include "widgets/letter_width.h"
#include "widgets/window_size.h"
#include "window/file_commands.h"
#include "window/guide_bar.h"
#include "window/last_place.h"
#include "window/libtorch_dialog.h"
#include "workspace/analysis_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>
#include <QVBoxLayout>

namespace earmark {
namespace {

constexpr int statusMilliseconds = 10'000;
constexpr const char* geometryKey = "window/geometry";
constexpr const char* layoutKey = "window/layout";

QStringList localFilesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

ProjectWindow::ProjectWindow(Project project, QWidget* parent)
    : QMainWindow(parent),
      m_document(std::move(project)),
      m_predictions(m_document),
      m_indexer(m_document, m_predictions),
      m_update(m_indexer, this),
      m_audio(m_document),
      m_files(new FileCommands(m_document, this)),
      m_timeline(new TimelinePanel(m_document, this)),
      m_queue(new PassageQueue(m_timeline->state(), m_timeline, m_indexer)),
      m_training(new TrainingDialog(m_document, this)),
      m_train(makeAction(this, "train", tr("&Train…"), {tr("Ctrl+T")},
                         [this] {
                             if (offerLibTorch(this))
                                 m_training->isTraining() ? m_training->showRuns() : m_training->showNewRun();
                         })),
      m_locateAudio(
          makeAction(this, "locateAudio", tr("&Locate Missing Audio…"), {}, [this] { m_files->locateAudio(); })),
      m_grid(std::make_unique<GridWindow>(m_timeline->state(), m_indexer))
{
    setWindowTitle(tr("%1 – Earmark").arg(QFileInfo(m_document.project().path()).completeBaseName()));
    setAcceptDrops(true);
    buildCentre();
    buildDocks();
    buildMenus();
    buildStatusBar();
    connect(&m_update, &QuickUpdate::trainingWanted, m_train, &QAction::trigger);
    connect(m_training, &TrainingDialog::analysisWanted, this, [this](const QString& modelPath) {
        // It would stay in front of the timeline.
        m_training->hide();
        analysis().present(modelPath);
    });
    // Queued, because an edit fails in the middle of a gesture or an undo.
    connect(
        &m_document, &Document::failed, this,
        [this](const QString& message) { showMessages(this, tr("Nothing Was Changed"), {message}); },
        Qt::QueuedConnection);

    resize(1500, 920);
    m_defaultLayout = saveState();
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    if (!isMaximized())
        fitToScreen(*this);
    restoreState(QSettings().value(layoutKey).toByteArray());
    restoreLastPlace(m_timeline->state());
    findChild<LanesView*>()->setFocus();
}

// The children refer to the document, which as a member would go before them, and the panels to the timeline.
ProjectWindow::~ProjectWindow()
{
    m_analysis.reset();
    m_grid.reset();
    m_learningCurve.reset();
    qDeleteAll(findChildren<QDockWidget*>());
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void ProjectWindow::buildCentre()
{
    const auto followAudio = [this] { m_locateAudio->setEnabled(!m_audio.missing().empty()); };
    connect(&m_audio, &AudioWatcher::missingChanged, m_locateAudio, followAudio);
    followAudio();
    connect(&m_document, &Document::currentRecordingChanged, &m_audio, [this] {
        const Recording* recording = m_document.recording();
        if (recording != nullptr && !QFileInfo::exists(recording->path))
            m_audio.check();
    });

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    m_guide = new GuideBar(m_document, m_predictions, *m_training, *m_queue, m_update, this);
    column->addWidget(m_guide);
    column->addWidget(m_timeline, 1);
    setCentralWidget(centre);
    m_panelActions << makeAction(this, "goToTimeline", tr("Go to the Timeline"), {Qt::Key_F3}, [this] {
        bringToFront(*this);
        findChild<LanesView*>()->setFocus();
    });
}

QDockWidget* ProjectWindow::addDock(const char* name, const QString& title, Qt::Key key, QWidget* content)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(QString(name) + "Dock");
    dock->setWidget(content);
    addDockWidget(Qt::LeftDockWidgetArea, dock);
    m_panelActions << makeAction(this, QString(name) + "Panel", tr("Go to %1").arg(title), {key}, [dock, content] {
        dock->show();
        dock->raise();
        content->setFocus();
    });
    return dock;
}

void ProjectWindow::buildDocks()
{
    TimelineState& timeline = m_timeline->state();
    auto* events = new EventTable(timeline);
    auto* scores = new ClassScoresPanel(m_document);
    QDockWidget* recordingDock =
        addDock("recordings", tr("Recordings"), Qt::Key_F4, new RecordingList(m_document, m_audio));
    QDockWidget* classDock =
        addDock("classes", tr("Classes"), Qt::Key_F5,
                new ClassPanel(m_document, timeline.selection, m_timeline->findChild<QAction*>("addClass")));
    QDockWidget* eventDock = addDock("events", tr("Events"), Qt::Key_F6, events);
    QDockWidget* scoreDock = addDock("scores", tr("Model Scores"), Qt::Key_F7, scores);
    tabifyDockWidget(classDock, eventDock);
    tabifyDockWidget(eventDock, scoreDock);
    tabifyDockWidget(scoreDock, addPseudoLabelDock());
    classDock->raise();
    addReviewDocks(recordingDock);

    connect(eventDock, &QDockWidget::visibilityChanged, events, &EventTable::setShown);
    connect(scoreDock, &QDockWidget::visibilityChanged, scores, &ClassScoresPanel::setShown);
    connect(&m_predictions, &PredictionLoader::modelChanged, scores, [this, scores, scoreDock] {
        scores->reset(m_predictions.model().has_value());
        if (m_predictions.model() && m_predictions.model()->updatedFrom.isEmpty())
            scoreDock->raise();
    });
    scores->reset(m_predictions.model().has_value());
}

QDockWidget* ProjectWindow::addPseudoLabelDock()
{
    auto* panel = new PseudoLabelPanel(m_document);
    QDockWidget* dock = addDock("pseudoLabels", tr("Pseudo-labels"), Qt::Key_F8, panel);
    dock->hide();
    const auto showActiveModel = [this, panel] {
        panel->setModel(m_document.activeModelPath(), m_predictions.model().value_or(ModelInfo()).pseudoLabels);
    };
    connect(&m_predictions, &PredictionLoader::modelChanged, panel, showActiveModel);
    showActiveModel();

    connect(m_training, &TrainingDialog::pseudoLabelsWanted, panel,
            [this, panel, goToPanel = m_panelActions.last()](const QString& modelPath) {
                panel->readModel(modelPath);
                m_training->hide();
                activateWindow();
                goToPanel->trigger();
            });
    connect(panel, &PseudoLabelPanel::placeChosen, this, &ProjectWindow::playPlace);
    return dock;
}

void ProjectWindow::playPlace(Id recordingId, SampleSpan span)
{
    if (m_document.findRecording(recordingId) == nullptr)
        return;
    m_document.showRecording(recordingId);
    TimelineState& timeline = m_timeline->state();
    timeline.selection.setRange(span);
    timeline.viewport.zoomTo(span);
    timeline.player.stop();
    m_timeline->findChild<QAction*>("play")->trigger();
}

AnalysisWindow& ProjectWindow::analysis()
{
    if (m_analysis == nullptr) {
        m_analysis = std::make_unique<AnalysisWindow>(m_document);
        addAnalysisPages();
        // The same actions, so that a person's own keys work there too.
        for (const char* name : {"undo", "redo", "goToTimeline", "quit"})
            m_analysis->addAction(findChild<QAction*>(name));
        connect(m_analysis.get(), &AnalysisWindow::timelineWanted, findChild<QAction*>("goToTimeline"),
                &QAction::trigger);
        connect(&m_analysis->subject(), &AnalysisSubject::placeChosen, this, &ProjectWindow::playPlace);
    }
    return *m_analysis;
}

void ProjectWindow::buildStatusBar()
{
    const auto say = [this](const QString& text) { statusBar()->showMessage(text, statusMilliseconds); };
    connect(m_timeline, &TimelinePanel::message, this, say);
    connect(&m_audio, &AudioWatcher::message, this, say);
    connect(&m_document, &Document::replayed, this, say);
    connect(m_files, &FileCommands::message, this, say);
    connect(&m_update, &QuickUpdate::message, this, say);

    QLabel* place = makePlainLabel(tr("Every edit is saved at once in %1").arg(m_document.project().path()));
    place->setWordWrap(false);
    place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(place, 1);

    const auto addProgress = [this]<typename Job>(const char* name, Job& job, bool (Job::*isBusy)() const) {
        auto* progress = new JobProgress(name);
        progress->setFixedWidth(letterWidth(this) * 50);
        statusBar()->addPermanentWidget(progress);
        statusBar()->setFixedHeight(progress->sizeHint().height() + 4);
        const auto followState = [progress, &job, isBusy] { progress->setVisible((job.*isBusy)()); };
        followState();
        connect(&job, &Job::stateChanged, progress, followState);
        connect(&job, &Job::progressed, progress, &JobProgress::setProgress);
        connect(progress, &JobProgress::cancelled, &job, &Job::cancel);
    };
    addProgress("predictionProgress", m_predictions, &PredictionLoader::isWaiting);
    addProgress("updateProgress", m_update, &QuickUpdate::isRunning);
}

void ProjectWindow::changeEvent(QEvent* event)
{
    // Network drives report no changes, and nothing reports a moved audio folder.
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_audio.check();
    QMainWindow::changeEvent(event);
}

void ProjectWindow::closeEvent(QCloseEvent* event)
{
    saveLastPlace(m_timeline->state());
    QSettings().setValue(geometryKey, saveGeometry());
    QSettings().setValue(layoutKey, saveState());
    event->setAccepted(m_training->stopForClosing());
    if (!event->isAccepted())
        return;
    m_grid->close();
    if (m_analysis != nullptr)
        m_analysis->close();
    if (m_learningCurve != nullptr)
        m_learningCurve->close();
}

void ProjectWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFilesIn(*event->mimeData()).isEmpty()) {
        // Never a move, after which a file manager would delete the files.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void ProjectWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the file manager does not wait for our dialogs.
    QMetaObject::invokeMethod(
        m_files, [this, paths = localFilesIn(*event->mimeData())] { m_files->takeDropped(paths); },
        Qt::QueuedConnection);
}

} // namespace earmark
