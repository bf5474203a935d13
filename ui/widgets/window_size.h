#pragma once

#include <QScreen>
#include <QWidget>

namespace earmark {

/// Shrinks a window, where it has to, so that it fits the screen with its frame.
inline void fitToScreen(QWidget& window)
{
    constexpr QSize roomForFrame(10, 50);
    window.resize(window.size().boundedTo(window.screen()->availableSize() - roomForFrame));
}

inline void bringToFront(QWidget& window)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.raise();
    window.activateWindow();
}

} // namespace earmark
