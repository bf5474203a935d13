#pragma once

#include "document/document.h"

#include <QWidget>

class QStackedWidget;
class QToolBar;

namespace earmark {

class CheckCommands;
class ClassCommands;
class Commands;
class CursorReadout;
class Notice;
class TimelineState;

/// The current recording of a document: its sound, a lane for each class, and the commands that act on them.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Document& document, QWidget* parent = nullptr);
    ~TimelinePanel() override;

    /// The viewport, the selection and the player.
    TimelineState& state() const { return *m_state; }

    // For the window's menus. Each list may hold separators, and each action has an object name.
    QList<QAction*> labelActions() const;
    QList<QAction*> viewActions() const;
    QList<QAction*> playbackActions() const;

signals:
    /// Plain text for the status bar.
    void message(const QString& text);

private:
    QAction* action(const QString& name) const;
    void addButtons(QToolBar* bar, const QStringList& names, Qt::ToolButtonStyle style) const;
    QToolBar* makeViewingBar();
    QWidget* makeLabellingBar();
    QWidget* makeTracksPage();
    void showPage();

    /// For the lane of that class, if there is one.
    void showMenu(QPoint globalPosition, Id classId);

    std::unique_ptr<TimelineState> m_state;
    ClassCommands* m_classCommands;
    CheckCommands* m_checkCommands;
    Commands* m_eventCommands;
    Commands* m_reviewCommands;
    Commands* m_viewCommands;
    Commands* m_displayCommands;
    Commands* m_playbackCommands;
    QStackedWidget* m_pages;
    Notice* m_notice;
    CursorReadout* m_readout;
};

} // namespace earmark
