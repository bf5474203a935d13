#include "preferences/language_menu.h"

#include "language/languages.h"

#include <QActionGroup>

namespace earmark {

void addLanguageMenu(QMenu& parent)
{
    // Each in its own words, for those who cannot read the present language.
    const QMap<QString, QString> names = {
        {"", QObject::tr("&System")}, {"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"ko", "한국어"}};
    QMenu* menu = parent.addMenu(QObject::tr("Lan&guage"));
    menu->setObjectName("languages");
    auto* group = new QActionGroup(menu);
    for (const QString& code : QStringList{""} + languageCodes()) {
        QAction* action = group->addAction(menu->addAction(names[code], menu, [code] { setLanguageSetting(code); }));
        action->setCheckable(true);
        action->setData(code);
    }
    menu->addSeparator();
    menu->addAction(QObject::tr("Takes effect when Earmark next starts"))->setEnabled(false);
    menu->addAction(QObject::tr("All but English are model-translated"))->setEnabled(false);
    // Another window may have changed it.
    QObject::connect(menu, &QMenu::aboutToShow, group, [group] {
        for (QAction* action : group->actions())
            action->setChecked(action->data() == languageSetting());
    });
}

} // namespace earmark
