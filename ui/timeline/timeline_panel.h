#pragma once

#include "document/document.h"

#include <QWidget>

namespace earmark {

/// The current recording of a document: ruler, spectrogram, a lane for each class, and the commands that act on them.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Document& document, QWidget* parent = nullptr);

    // For the window's menus. Each list may hold separators, and each action has an object name.
    QList<QAction*> labelActions() const;
    QList<QAction*> viewActions() const;
    QList<QAction*> playbackActions() const;

signals:
    /// Plain text for the status bar.
    void message(const QString& text);
};

} // namespace earmark
