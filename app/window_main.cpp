#include "language/languages.h"
#include "preferences/theme.h"
#include "window/launcher.h"
#include "window/welcome_window.h"

#include <QApplication>
#include <QIcon>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Earmark");
    QApplication::setApplicationName("Earmark");
    QApplication::setApplicationVersion(EARMARK_VERSION);
    QApplication::setDesktopFileName("org.earmark.Earmark");
    QApplication::setWindowIcon(QIcon(":/icons/org.earmark.Earmark.svg"));

    earmark::startSpeaking();
    earmark::restoreTheme();
    earmark::WelcomeWindow welcome;
    if (earmark::openPaths(QApplication::arguments().mid(1), nullptr) == nullptr)
        welcome.show();
    return QApplication::exec();
}
