#include "timeline/timeline_panel.h"

#include "timeline/commands/check_commands.h"
#include "timeline/commands/class_commands.h"
#include "timeline/commands/event_commands.h"
#include "timeline/commands/playback_commands.h"
#include "timeline/commands/review_commands.h"
#include "timeline/commands/view_commands.h"
#include "timeline/display/display_commands.h"
#include "timeline/lanes/lanes_view.h"
#include "timeline/lanes/legend.h"
#include "timeline/widgets/cursor_readout.h"
#include "timeline/widgets/notice.h"
#include "timeline/widgets/track_stack.h"
#include "widgets/letter_width.h"

#include <QMenu>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace earmark {
namespace {

void fillColumn(QWidget* container, std::initializer_list<QWidget*> widgets)
{
    auto* column = new QVBoxLayout(container);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : widgets)
        column->addWidget(widget);
}

QToolBar* makeToolBar(const QString& name)
{
    auto* bar = new QToolBar;
    bar->setObjectName(name);
    bar->setIconSize({16, 16});
    return bar;
}

void addControls(QToolBar* bar, Commands* commands)
{
    for (QWidget* control : commands->makeControls())
        bar->addWidget(control);
}

} // namespace

TimelinePanel::TimelinePanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_state(std::make_unique<TimelineState>(document)),
      m_classCommands(new ClassCommands(*m_state, this)),
      m_checkCommands(new CheckCommands(*m_state, this)),
      m_eventCommands(new EventCommands(*m_state, this)),
      m_reviewCommands(new ReviewCommands(*m_state, this)),
      m_viewCommands(new ViewCommands(*m_state, this)),
      m_displayCommands(new DisplayCommands(*m_state, this)),
      m_playbackCommands(new PlaybackCommands(*m_state, this)),
      m_pages(new QStackedWidget),
      m_notice(new Notice),
      m_readout(new CursorReadout(*m_state))
{
    m_pages->addWidget(m_notice);
    m_pages->addWidget(makeTracksPage());
    fillColumn(this, {makeViewingBar(), makeLabellingBar(), m_pages});

    connect(m_state.get(), &TimelineState::message, this, &TimelinePanel::message);
    connect(m_state.get(), &TimelineState::audioChanged, this, &TimelinePanel::showPage);
    showPage();
}

TimelinePanel::~TimelinePanel()
{
    // The tracks and controls must go before the state that they show, and as children they would go after it.
    delete m_pages;
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
}

QList<QAction*> TimelinePanel::labelActions() const
{
    return m_classCommands->actions() + m_eventCommands->actions() + m_checkCommands->actions() +
           m_reviewCommands->actions();
}

QList<QAction*> TimelinePanel::viewActions() const
{
    return m_viewCommands->actions() + m_displayCommands->actions();
}

QList<QAction*> TimelinePanel::playbackActions() const
{
    return m_playbackCommands->actions();
}

QAction* TimelinePanel::action(const QString& name) const
{
    return findChild<QAction*>(name);
}

void TimelinePanel::addButtons(QToolBar* bar, const QStringList& names, Qt::ToolButtonStyle style) const
{
    for (const QString& name : names) {
        bar->addAction(action(name));
        qobject_cast<QToolButton*>(bar->widgetForAction(action(name)))->setToolButtonStyle(style);
    }
}

QToolBar* TimelinePanel::makeViewingBar()
{
    QToolBar* bar = makeToolBar("viewingToolBar");
    addButtons(bar, {"play", "loop"}, Qt::ToolButtonTextBesideIcon);
    addControls(bar, m_playbackCommands);
    bar->addSeparator();
    addButtons(bar, {"zoomOut", "zoomIn", "zoomToSelection", "zoomToFit"}, Qt::ToolButtonIconOnly);
    bar->addSeparator();
    addControls(bar, m_displayCommands);

    // Its text changes, which must not push the other buttons about.
    QWidget* play = bar->widgetForAction(action("play"));
    play->setMinimumWidth(play->sizeHint().width() + letterWidth(this));
    return bar;
}

QWidget* TimelinePanel::makeLabellingBar()
{
    QToolBar* bar = makeToolBar("timelineToolBar");
    addButtons(bar, {"addClass", "labelSelection", "stickyLabel", "delete", "markChecked"}, Qt::ToolButtonTextOnly);
    bar->addSeparator();
    addButtons(bar, {"previousProposal"}, Qt::ToolButtonIconOnly);
    addButtons(bar, {"nextProposal", "accept", "reject"}, Qt::ToolButtonTextBesideIcon);

    // Inside the bar, the read-out would vanish into the overflow menu of a narrow window.
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 8, 0);
    layout->addWidget(bar);
    layout->addWidget(m_readout, 1);
    return row;
}

QWidget* TimelinePanel::makeTracksPage()
{
    auto* tracks = new TrackStack(*m_state, action("addClass"));
    connect(tracks->lanes(), &LanesView::laneMenuRequested, this, &TimelinePanel::showMenu);
    for (Track* track : tracks->findChildren<Track*>()) {
        connect(track, &Track::menuRequested, this, [this](QPoint position) { showMenu(position, 0); });
        m_readout->watch(track);
    }

    auto* page = new QWidget;
    fillColumn(page, {tracks, new Legend(*m_state)});
    return page;
}

void TimelinePanel::showPage()
{
    if (m_state->document.recordings().empty())
        m_notice->setText(tr("No recordings yet"),
                          tr("Add audio files or a folder to the project to start labelling."));
    else
        m_notice->setText(tr("No recording is open"), tr("Choose one in the list of recordings."));
    m_pages->setCurrentIndex(m_state->document.recording() == nullptr ? 0 : 1);
}

void TimelinePanel::showMenu(QPoint globalPosition, Id classId)
{
    auto* menu = new QMenu(this);
    menu->setObjectName("timelineMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addPossible = [&](const QStringList& names) {
        for (const QString& name : names) {
            if (action(name)->isEnabled())
                menu->addAction(action(name));
        }
    };
    addPossible({"play", "playBand", "accept", "reject", "labelSelection", "delete"});
    m_classCommands->addChangeClassMenu(*menu);
    menu->addSeparator();
    menu->addActions(m_checkCommands->actions());
    if (classId != 0)
        m_checkCommands->addClassActions(*menu, classId);
    menu->addSeparator();
    addPossible({"selectAll", "zoomToSelection", "zoomToFit", "addClass"});
    menu->popup(globalPosition);
}

} // namespace earmark
