#include "installation.h"

#include <QRegularExpression>

namespace earmark {
namespace {

constexpr const char* script = R"(# Written by `earmark --bash-completion`. Where it offers no words, Bash offers files.
_earmark() {
    local current=$2 previous=$3 words=
    if ((COMP_CWORD == 1)); then
        words='%1'
    elif [[ $current == -* ]]; then
        case ${COMP_WORDS[1]} in
%2        esac
    else
        case "${COMP_WORDS[1]} $previous" in
%3        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _earmark earmark)";

/// The values that an option's help lists, as in "One of a, b, c." or "a, b (a remark) or c.", or its <a|b>.
QStringList choicesOf(const QCommandLineOption& option)
{
    static const QRegularExpression remark(R"( \([^)]*\))");
    static const QRegularExpression list(R"((?:^|One of |Only |: )([a-z0-9-]+(?:(?:, | or )[a-z0-9-]+)+)\.)");
    static const QRegularExpression separator(", | or ");
    static const QRegularExpression alternatives(R"(^[a-z]+(\|[a-z]+)+$)");
    if (alternatives.match(option.valueName()).hasMatch())
        return option.valueName().split('|');
    if (option.valueName().isEmpty())
        return {};
    return list.match(option.description().remove(remark)).captured(1).split(separator, Qt::SkipEmptyParts);
}

QString branch(const QString& pattern, const QStringList& words)
{
    return QString("            '%1') words='%2' ;;\n").arg(pattern, words.join(' '));
}

} // namespace

QString bashCompletion(const std::vector<Command>& commands)
{
    QStringList firstWords{"--help", "--version"};
    QString optionBranches;
    QString valueBranches;
    for (const Command& command : commands) {
        firstWords.append(command.name);
        QStringList options;
        for (const QCommandLineOption& option : command.options + commonOptions()) {
            options += spellingsOf(option);
            if (const QStringList choices = choicesOf(option); !choices.isEmpty())
                valueBranches += branch(command.name + ' ' + options.back(), choices);
        }
        optionBranches += branch(command.name, options);
    }
    return QString(script).arg(firstWords.join(' '), optionBranches, valueBranches);
}

} // namespace earmark
