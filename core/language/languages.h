#pragma once

#include <QStringList>

namespace earmark {

/// Such as "de". English is the first.
QStringList languageCodes();

/// The first of the wishes that Earmark speaks, or else English. A wish may name a region too, as "de-AT" does.
QString firstSpoken(const QStringList& wishes);

// The setting is a code, or empty for the system's language.
QString languageSetting();
void setLanguageSetting(const QString& code);

/// Makes this process and its children speak the language of EARMARK_LANGUAGE, else of the setting, else of the system.
/// Call it once, right after the application is made. The program must link earmark_translations.
void startSpeaking();

/// The code that startSpeaking() has chosen.
QString spokenLanguage();

} // namespace earmark
