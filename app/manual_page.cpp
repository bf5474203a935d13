#include "installation.h"

#include <QRegularExpression>

namespace earmark {
namespace {

constexpr const char* opening = R"(.TH EARMARK 1 "" "Earmark )" EARMARK_VERSION R"(" "User Commands"
.ad l
.nh
.SH NAME
earmark \- find overlapping sound events in recordings
.SH SYNOPSIS
.B earmark
[PROJECT | AUDIO...]
.br
.B earmark
COMMAND ...
.SH DESCRIPTION
Label a little on a spectrogram, train a model, correct what it proposes, and train again.
Without a command, Earmark opens its window.
Models need LibTorch, which
.B earmark setup
downloads.
.SH COMMANDS
)";

constexpr const char* closing = R"(.SH ENVIRONMENT
.TP
.B EARMARK_LANGUAGE
en, de, es or ko. The default is the window's setting, or else the system's language.
.TP
.B EARMARK_TORCH_ROOT
The folder of a LibTorch to use instead of the downloaded one.
.TP
.B XDG_CACHE_HOME
Holds LibTorch and the caches, in its folder earmark. The default is \(ti/.cache.
.SH EXIT STATUS
0 on success, 1 after an error, and 130 if the command was stopped.
.SH SEE ALSO
The manual, which starts at share/doc/earmark/README.md under the prefix of this installation, such as /usr.)";

/// Lines that roff takes for text alone.
QString asRoff(QString text)
{
    static const QRegularExpression beyondAscii(R"([^\x00-\x7f])");
    text.replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n.br\n\\&");
    for (auto match = beyondAscii.match(text); match.hasMatch(); match = beyondAscii.match(text)) {
        const QString code = QString::number(match.captured().toUcs4().front(), 16).toUpper().rightJustified(4, '0');
        text.replace(match.captured(), "\\[u" + code + ']');
    }
    return "\\&" + text + '\n';
}

QString describe(const QCommandLineOption& option)
{
    return ".TP\n.B " + asRoff((spellingsOf(option).join(", ") + ' ' + option.valueName()).trimmed()) +
           asRoff(option.description());
}

} // namespace

QString manualPage(const std::vector<Command>& commands)
{
    static const QRegularExpression indentation("\n +");
    QString page = opening;
    for (const Command& command : commands) {
        page += ".SS " + asRoff(command.name);
        page += asRoff(QString("earmark " + command.name + ' ' + command.synopsis).replace(indentation, "\n"));
        page += ".PP\n" + asRoff(QString(command.summary).replace('\n', ' '));
        for (const QCommandLineOption& option : command.options)
            page += describe(option);
    }
    page += ".SH OPTIONS OF EVERY COMMAND\n";
    for (const QCommandLineOption& option : commonOptions())
        page += describe(option);
    return page + closing;
}

} // namespace earmark
