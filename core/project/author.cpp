#include "project/author.h"

#include "project/recording_labels.h"

#include <QSettings>

namespace earmark {
namespace {

constexpr const char* authorKey = "author";

/// By name, because the command line shares it with the window.
QSettings userSettings()
{
    return QSettings("Earmark", "Earmark");
}

} // namespace

void setAuthor(const QString& name)
{
    userSettings().setValue(authorKey, name.simplified());
}

QString currentAuthor()
{
    for (const QString& name : {qEnvironmentVariable("EARMARK_AUTHOR"), userSettings().value(authorKey).toString()}) {
        if (!name.isEmpty())
            return name;
    }
    return qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"));
}

} // namespace earmark
