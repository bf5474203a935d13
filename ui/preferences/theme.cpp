#include "preferences/theme.h"

#include "language/languages.h"
#include "widgets/actions.h"

#include <QActionGroup>
#include <QApplication>
#include <QRawFont>
#include <QSettings>

namespace earmark {
namespace {

constexpr const char* themeKey = "theme";

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text)
{
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Highlight, QColor(0x2a, 0x78, 0xb8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    const QColor muted(0x88, 0x88, 0x88);
    palette.setColor(QPalette::PlaceholderText, muted);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, muted);
    }
    return palette;
}

void applyTheme(const QString& theme)
{
    if (theme == "darkTheme")
        QApplication::setPalette(
            paletteOf(QColor(0x32, 0x33, 0x37), QColor(0x1f, 0x20, 0x23), QColor(0xe6, 0xe6, 0xe6)));
    else if (theme == "lightTheme")
        QApplication::setPalette(paletteOf(QColor(0xef, 0xef, 0xef), Qt::white, Qt::black));
    else
        QApplication::setPalette(QPalette());
}

QString chosenTheme()
{
    return QSettings().value(themeKey, "systemTheme").toString();
}

/// Layouts go by the height of the main font, and Hangul that is borrowed from another one is taller.
void useKoreanFont()
{
    QFont font = QApplication::font();
    font.setFamily(QRawFont::fromFont(font, QFontDatabase::Korean).familyName());
    QApplication::setFont(font);
}

} // namespace

void restoreTheme()
{
    if (spokenLanguage() == "ko")
        useKoreanFont();
    // The one style that follows a palette on every platform.
    QApplication::setStyle("Fusion");
    applyTheme(chosenTheme());
}

void addThemeMenu(QMenu& parent)
{
    QMenu* menu = parent.addMenu(QObject::tr("&Theme"));
    auto* group = new QActionGroup(menu);
    const std::initializer_list<std::pair<QString, QString>> themes = {{"systemTheme", QObject::tr("&System")},
                                                                       {"lightTheme", QObject::tr("&Light")},
                                                                       {"darkTheme", QObject::tr("&Dark")}};
    for (const auto& [name, text] : themes) {
        QAction* action = group->addAction(makeAction(menu, name, text, {}, [theme = name] {
            QSettings().setValue(themeKey, theme);
            applyTheme(theme);
        }));
        action->setCheckable(true);
        menu->addAction(action);
    }
    // Another window may have changed it.
    QObject::connect(menu, &QMenu::aboutToShow, group, [group] {
        for (QAction* action : group->actions())
            action->setChecked(action->objectName() == chosenTheme());
    });
}

} // namespace earmark
