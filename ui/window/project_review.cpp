#include "grid/grid_window.h"
#include "merging/disagreements_panel.h"
#include "review/doubts_panel.h"
#include "review/learning_curve_dialog.h"
#include "review/passage_queue.h"
#include "review/queue_panel.h"
#include "timeline/lanes/lanes_view.h"
#include "timeline/timeline_panel.h"
#include "widgets/actions.h"
#include "widgets/window_size.h"
#include "window/guide_bar.h"
#include "window/project_window.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QStatusBar>

namespace earmark {

void ProjectWindow::addReviewDocks(QDockWidget* beside)
{
    auto* doubts = new DoubtsPanel(m_timeline->state(), m_indexer);
    QDockWidget* queueDock = addDock("queue", tr("Review Queue"), Qt::Key_F9, new QueuePanel(*m_queue, m_document));
    QDockWidget* doubtsDock = addDock("doubts", tr("Doubted Labels"), Qt::Key_F11, doubts);
    auto* disagreements = new DisagreementsPanel(m_timeline->state());
    QDockWidget* disagreementsDock = addDock("disagreements", tr("Disagreements"), Qt::Key_F12, disagreements);
    for (QDockWidget* dock : {queueDock, doubtsDock, disagreementsDock}) {
        tabifyDockWidget(beside, dock);
        dock->hide();
    }
    const auto raising = [](QDockWidget* dock) {
        return [dock] {
            dock->show();
            dock->raise();
        };
    };
    connect(m_queue, &PassageQueue::started, queueDock, raising(queueDock));
    connect(doubts, &DoubtsPanel::showingWanted, doubtsDock, raising(doubtsDock));
    connect(doubtsDock, &QDockWidget::visibilityChanged, doubts, &DoubtsPanel::setShown);
    connect(disagreements, &DisagreementsPanel::showingWanted, disagreementsDock, raising(disagreementsDock));
    connect(disagreementsDock, &QDockWidget::visibilityChanged, disagreements, &DisagreementsPanel::setShown);
    // Once the window has its layout, so that a merge on the command line does not go unnoticed.
    QMetaObject::invokeMethod(disagreements, &DisagreementsPanel::offer, Qt::QueuedConnection);

    // The keys that move the cursor and edit an event need it.
    const auto focusTimeline = [this] { findChild<LanesView*>()->setFocus(); };
    connect(m_queue, &PassageQueue::passageOpened, this, focusTimeline);
    connect(doubts, &DoubtsPanel::doubtOpened, this, focusTimeline);
}

void ProjectWindow::buildReviewMenu()
{
    const auto showCurve = [this] {
        if (m_learningCurve == nullptr)
            m_learningCurve = std::make_unique<LearningCurveDialog>(m_document);
        bringToFront(*m_learningCurve);
    };
    QMenu* menu = menuBar()->addMenu(tr("Revie&w"));
    menu->addActions(m_queue->actions());
    menu->addAction(m_guide->nextUncheckedAction());
    menu->addSeparator();
    menu->addActions({
        makeAction(this, "findSimilar", tr("Find &Similar"), {Qt::Key_O}, [this] { findSimilar(); }),
        makeAction(this, "proposalGrid", tr("&Grid of Proposals"), {tr("Ctrl+G")},
                   [this] { m_grid->showProposals(m_timeline->state().selection.currentClass()); }),
        makeAction(this, "backToGrid", tr("Back to the Gr&id"), {tr("Ctrl+Shift+G")}, [this] { m_grid->present(); }),
        makeSeparator(this),
    });
    menu->addActions(findChild<DoubtsPanel*>()->doubtActions());
    menu->addSeparator();
    menu->addActions(findChild<DisagreementsPanel*>()->disagreementActions());
    menu->addSeparator();
    menu->addAction(makeAction(this, "learningCurve", tr("Learning &Curve…"), {tr("Ctrl+L")}, showCurve));
}

void ProjectWindow::connectGrid()
{
    for (const char* name : {"undo", "redo", "quickUpdate", "revertUpdate", "goToTimeline", "quit"})
        m_grid->addAction(findChild<QAction*>(name));
    connect(m_grid.get(), &GridWindow::placeChosen, this, &ProjectWindow::playPlace);
    connect(m_grid.get(), &GridWindow::timelineWanted, findChild<QAction*>("goToTimeline"), &QAction::trigger);
    connect(&m_update, &QuickUpdate::message, m_grid.get(), &GridWindow::showMessage);
    connect(&m_timeline->state().player, &Player::failed, m_grid.get(), &GridWindow::showMessage);
}

void ProjectWindow::findSimilar()
{
    const Selection& selection = m_timeline->state().selection;
    if (selection.extent().isEmpty() || selection.items().size() > 1) {
        statusBar()->showMessage(tr("Select one sound first: an event that is not a point, a proposal, or a range."));
        return;
    }
    const Id classId = selection.items().empty() ? 0 : selection.items().begin()->classId;
    m_grid->showSimilar({m_document.recording()->id, selection.extent(), selection.band()}, classId);
}

} // namespace earmark
