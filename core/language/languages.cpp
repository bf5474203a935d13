#include "language/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <clocale>

namespace earmark {
namespace {

constexpr const char* languageVariable = "EARMARK_LANGUAGE";
constexpr const char* languageKey = "language";

/// The window's. The command line has none of its own.
QSettings settings()
{
    return QSettings("Earmark", "Earmark");
}

void install(const QString& catalogue, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(catalogue, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList languageCodes()
{
    return {"en", "de", "es", "ko"};
}

QString firstSpoken(const QStringList& wishes)
{
    for (QString wish : wishes) {
        const QString code = wish.replace('_', '-').section('-', 0, 0).toLower();
        if (languageCodes().contains(code))
            return code;
    }
    return languageCodes().front();
}

QString languageSetting()
{
    return settings().value(languageKey).toString();
}

void setLanguageSetting(const QString& code)
{
    settings().setValue(languageKey, code);
}

void startSpeaking()
{
    // Qt has given the C library the user's locale, in which other libraries would read and write decimal commas.
    std::setlocale(LC_NUMERIC, "C");

    const QString code = firstSpoken(QStringList{qEnvironmentVariable(languageVariable), languageSetting()} +
                                     QLocale::system().uiLanguages());
    // Children keep to it even if the setting changes meanwhile.
    qputenv(languageVariable, code.toUtf8());
    if (code == languageCodes().front())
        return;
    install("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("earmark_" + code, ":/translations");
}

QString spokenLanguage()
{
    return qEnvironmentVariable(languageVariable);
}

} // namespace earmark
