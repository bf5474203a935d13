#include "base/time_left.h"
#include "grid/candidate_grid.h"
#include "grid/grid_window.h"
#include "jobs/job_progress.h"
#include "widgets/action_keys.h"
#include "widgets/actions.h"
#include "widgets/letter_width.h"

#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

namespace earmark {

void GridWindow::makeActions()
{
    const auto answer = [this](std::optional<bool> isOfClass) {
        return [this, isOfClass] { m_grid->answerCurrent(isOfClass); };
    };
    const auto visit = [this] {
        play();
        emit timelineWanted();
    };
    addActions({
        makeAction(this, "gridTick", tr("Tick"), {Qt::Key_A}, answer(true)),
        makeAction(this, "gridCross", tr("Cross Out"), {Qt::Key_R}, answer(false)),
        makeAction(this, "gridClear", tr("Leave Unanswered"), {Qt::Key_N}, answer(std::nullopt)),
        makeAction(this, "gridTickAll", tr("Tick All in View"), {tr("Ctrl+A")}, [this] { m_grid->tickAllInView(); }),
        makeAction(this, "gridPlay", tr("Play"), {Qt::Key_Space}, [this] { play(); }),
        makeAction(this, "gridVisit", tr("Show in the Timeline"), {Qt::Key_V}, visit),
        makeAction(this, "gridClass", tr("Find or Add a Class…"), {tr("Ctrl+K")}, [this] { pickClass(false); }),
        makeAction(this, "gridApply", tr("Apply"), {Qt::Key_Return, Qt::Key_Enter}, [this] { apply(); }),
        makeAction(this, "gridClose", tr("Close the Grid"), {Qt::Key_Escape}, [this] { close(); }),
    });
    for (QAction* action : actions()) {
        action->setAutoRepeat(false);
        connect(action, &QAction::changed, this, &GridWindow::showState);
    }
}

void GridWindow::layOut()
{
    const auto button = [this](const char* name) { return makeActionButton(findChild<QAction*>(name)); };
    m_caption->setWordWrap(false);
    m_caption->setObjectName("gridCaption");
    m_class->setObjectName("gridClasses");
    m_class->setAccessibleName(tr("Class"));
    m_class->setPlaceholderText(tr("No class yet"));
    m_class->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_class->setMinimumContentsLength(16);
    m_order->setObjectName("gridOrder");
    m_order->setAccessibleName(tr("Order"));
    m_order->addItems({tr("Most confident first"), tr("Least confident first")});
    m_status->setObjectName("gridStatus");
    m_status->setMinimumWidth(1);

    auto* choices = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_caption, m_class, button("gridClass")})
        choices->addWidget(widget);
    choices->addStretch();
    choices->addWidget(m_order);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_status, 1);
    buttons->addWidget(m_progress, 1);
    for (const char* name : {"gridPlay", "gridVisit", "gridTickAll", "gridApply"})
        buttons->addWidget(button(name));
    auto* column = new QVBoxLayout(this);
    column->addLayout(choices);
    column->addWidget(m_grid, 1);
    column->addWidget(m_help);
    column->addLayout(buttons);
}

QString GridWindow::caption() const
{
    const Recording* recording = m_example ? m_document.findRecording(m_example->recordingId) : nullptr;
    if (recording == nullptr) {
        return m_grid->count() == mostProposalsListed ? tr("The first %L1 open proposals of").arg(mostProposalsListed)
                                                      : tr("Open proposals (%L1) of").arg(m_grid->count());
    }
    return tr("Sounds like the first, from %1 at %2. Label them as")
        .arg(fontMetrics().elidedText(recording->name, Qt::ElideMiddle, 30 * letterWidth(this)),
             clockText(recording->seconds(m_example->span.start)));
}

QString GridWindow::emptyHint() const
{
    if (m_search.isRunning())
        return tr("Searching all recordings…\nThe first search takes longer, because it indexes them.");
    if (!m_search.problem().isEmpty())
        return m_search.problem();
    if (!m_predictions.model())
        return tr(
            "There are no proposals yet. Train a model, or select a sound in the timeline and find similar ones.");
    return classId() == 0 ? tr("Choose a class.") : tr("No proposal of this class is open. Choose another class.");
}

void GridWindow::showState()
{
    setWindowTitle(m_example ? tr("Similar Sounds – Earmark") : tr("Proposals – Earmark"));
    m_caption->setText(caption());
    m_order->setHidden(m_example.has_value());
    m_grid->setEmptyHint(emptyHint());
    m_progress->setVisible(m_search.isRunning());

    const auto key = [this](const char* name) { return keyOf(this, name); };
    m_help->setText(tr("Click to tick, cross out or clear, and right-click to play. Or press %1 to tick, %2 to cross "
                       "out, %3 to play, %4 for the timeline, and %5 to apply.")
                        .arg(key("gridTick"), key("gridCross"), key("gridPlay"), key("gridVisit"), key("gridApply")));
    for (const char* name : {"gridTick", "gridCross", "gridClear", "gridTickAll", "gridPlay", "gridVisit"})
        findChild<QAction*>(name)->setEnabled(m_grid->count() > 0);
    auto* apply = findChild<QAction*>("gridApply");
    apply->setEnabled(!m_grid->answers().empty());
    apply->setIconText(m_grid->answers().empty() ? tr("Apply") : tr("Apply (%L1)").arg(m_grid->answers().size()));
}

} // namespace earmark
