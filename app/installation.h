#pragma once

#include "command.h"

namespace earmark {

Command setupCommand();

/// Those that every command takes, besides its own.
inline QList<QCommandLineOption> commonOptions()
{
    return {{"progress", QObject::tr("auto, json (a line for each report) or none."), "STYLE", "auto"},
            {{"h", "help"}, QObject::tr("Show this help.")}};
}

/// As they are typed, such as -o and --output.
inline QStringList spellingsOf(const QCommandLineOption& option)
{
    QStringList spellings;
    for (const QString& name : option.names())
        spellings.append((name.size() == 1 ? "-" : "--") + name);
    return spellings;
}

// The build writes these two from the table of commands.

/// In roff, for man.
QString manualPage(const std::vector<Command>& commands);
QString bashCompletion(const std::vector<Command>& commands);

} // namespace earmark
