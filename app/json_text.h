#pragma once

#include "command.h"
#include "language/english.h"

namespace earmark {

/// For the window, which shows those sentences.
inline QCommandLineOption translatedJsonOption()
{
    return {"translated", QObject::tr("Give the sentences in the JSON in your language, and not in English.")};
}

/// Makes a result that holds sentences, which JSON has in English unless translatedJsonOption() is given.
template <typename Make>
auto madeForOutput(const Arguments& arguments, const Make& make)
{
    return arguments.has("json") && !arguments.has("translated") ? madeInEnglish(make) : make();
}

} // namespace earmark
