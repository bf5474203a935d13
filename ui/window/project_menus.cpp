#include "classes/class_panel.h"
#include "detection/detection_dialog.h"
#include "exchange/label_exchange.h"
#include "grid/grid_window.h"
#include "merging/disagreements_panel.h"
#include "merging/merge_commands.h"
#include "preferences/keys_dialog.h"
#include "preferences/language_menu.h"
#include "preferences/theme.h"
#include "recordings/recording_list.h"
#include "timeline/timeline_panel.h"
#include "training/training_dialog.h"
#include "widgets/actions.h"
#include "window/file_commands.h"
#include "window/launcher.h"
#include "window/libtorch_dialog.h"
#include "window/project_window.h"
#include "workspace/analysis_window.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>

namespace earmark {

void ProjectWindow::buildMenus()
{
    buildFileMenu();

    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcut(tr("Ctrl+Z"));
    redo->setShortcuts({QKeySequence(tr("Ctrl+Shift+Z")), QKeySequence(tr("Ctrl+Y"))});
    menuBar()->addMenu(tr("&Edit"))->addActions(QList{undo, redo, makeSeparator(this)} + m_timeline->labelActions());

    buildViewMenu();
    menuBar()->addMenu(tr("&Playback"))->addActions(m_timeline->playbackActions());
    menuBar()
        ->addMenu(tr("&Class"))
        ->addActions(QList{findChild<QAction*>("addClass")} + findChild<ClassPanel*>()->classActions());
    menuBar()->addMenu(tr("&Recording"))->addActions(findChild<RecordingList*>()->recordingActions());
    buildReviewMenu();
    buildModelMenu();
    buildHelpMenu();
    connectGrid();
    new KeyBindings(this, {{tr("Grid"), m_grid.get()}});
}

void ProjectWindow::buildFileMenu()
{
    const auto merge = [this] {
        if (const QString outcome = mergeInteractively(m_document, this); !outcome.isEmpty()) {
            statusBar()->showMessage(outcome);
            findChild<DisagreementsPanel*>()->offer();
        }
    };
    menuBar()
        ->addMenu(tr("&File"))
        ->addActions({
            makeAction(this, "newProject", tr("&New Project…"), {tr("Ctrl+N")}, [this] { askToCreateProject(this); }),
            makeAction(this, "openProject", tr("&Open Project…"), {tr("Ctrl+O")}, [this] { askToOpenProject(this); }),
            makeAction(this, "newWindow", tr("Second &Window on This Project"), {},
                       [this] { openPaths({m_document.project().path()}, this); }),
            makeAction(this, "newDemo", tr("New &Demo Project"), {}, [this] { openDemo(this); }),
            makeSeparator(this),
            makeAction(this, "addRecordings", tr("Add &Recordings…"), {tr("Ctrl+Shift+I")},
                       [this] { m_files->addRecordings(); }),
            makeAction(this, "addFolder", tr("Add &Folder…"), {}, [this] { m_files->addFolder(); }),
            makeAction(this, "addClassFolders", tr("Add and &Tag by Folder…"), {},
                       [this] { statusBar()->showMessage(addClassFoldersInteractively(m_document, this)); }),
            m_locateAudio,
            makeSeparator(this),
            makeAction(this, "importLabels", tr("&Import Labels…"), {tr("Ctrl+Shift+L")},
                       [this] { m_files->importLabels(); }),
            makeAction(this, "importLabelFolder", tr("Import a Folder of La&bels…"), {},
                       [this] { m_files->importLabelFolder(); }),
            makeAction(this, "exportLabels", tr("&Export Labels…"), {tr("Ctrl+Shift+E")},
                       [this] { m_files->exportLabels(); }),
            makeSeparator(this),
            makeAction(this, "mergeCopy", tr("&Merge…"), {}, merge),
            makeAction(this, "authorName", tr("&Your Name…"), {}, [this] { askForAuthor(this); }),
            makeSeparator(this),
            makeAction(this, "closeProject", tr("&Close"), {tr("Ctrl+W")}, [this] { close(); }),
            makeAction(this, "quit", tr("&Quit"), {tr("Ctrl+Q")}, QApplication::closeAllWindows),
        });
}

void ProjectWindow::buildViewMenu()
{
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(m_timeline->viewActions());
    view->addSeparator();
    addThemeMenu(*view);
    addLanguageMenu(*view);
    view->addMenu(tr("&Panels"))
        ->addActions(m_panelActions +
                     QList{makeSeparator(this), makeAction(this, "resetLayout", tr("Reset the &Layout"), {},
                                                           [this] { restoreState(m_defaultLayout); })});
}

void ProjectWindow::buildModelMenu()
{
    QAction* save = makeAction(this, "saveModel", tr("&Save Model with These Thresholds…"), {},
                               [this] { m_files->saveModelWithThresholds(); });
    const auto followModel = [this, save] { save->setEnabled(m_predictions.model().has_value()); };
    connect(&m_predictions, &PredictionLoader::modelChanged, save, followModel);
    followModel();
    menuBar()
        ->addMenu(tr("&Model"))
        ->addActions(
            {m_update.updateAction(), m_update.revertAction(), makeSeparator(this), m_train,
             makeAction(this, "models", tr("&Runs and Models…"), {tr("Ctrl+Shift+T")},
                        [this] { m_training->showRuns(); }),
             makeAction(this, "analyse", tr("&Analyse…"), {tr("Ctrl+Shift+M")}, [this] { analysis().present(); }),
             makeAction(this, "detect", tr("&Detect in Folders…"), {},
                        [this] {
                            if (offerLibTorch(this))
                                DetectionDialog::present(m_document, this);
                        }),
             makeAction(this, "useModel", tr("&Use a Model File…"), {},
                        [this] {
                            if (offerLibTorch(this))
                                m_files->useModel();
                        }),
             save});
}

void ProjectWindow::buildHelpMenu()
{
    const auto showKeys = [this] {
        auto* dialog = findChild<KeysDialog*>();
        dialog = dialog != nullptr ? dialog : new KeysDialog(*findChild<KeyBindings*>(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
        dialog->activateWindow();
    };
    const auto showAbout = [this] {
        QMessageBox::about(this, tr("About Earmark"),
                           tr("Earmark %1 finds overlapping sound events in recordings.\n\nIt is free software under "
                              "the GNU General Public License, version 3 or later.")
                               .arg(QCoreApplication::applicationVersion()));
    };
    menuBar()
        ->addMenu(tr("&Help"))
        ->addActions({makeAction(this, "keys", tr("&Keys…"), {Qt::Key_F1}, showKeys),
                      makeAction(this, "about", tr("&About Earmark"), {}, showAbout)});
}

} // namespace earmark
