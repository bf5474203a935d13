#include "base/error.h"
#include "command.h"
#include "console_reporter.h"
#include "installation.h"
#include "language/languages.h"
#include "language/late_translation.h"
#include "training_command.h"
#include "workflows/program_files.h"

#include <QFileInfo>
#include <QProcess>

#include <cstring>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

using namespace earmark;

namespace {

constexpr int interruptedStatus = 130; // As shells report Ctrl+C

std::vector<Command> allCommands()
{
    return {addCommand(),      importCommand(),        mergeCommand(),    exportCommand(),   convertCommand(),
            infoCommand(),     synthesizeCommand(),    pretrainCommand(), updateCommand(),   trainCommand(),
            detectCommand(),   joinCommand(),          predictCommand(),  evaluateCommand(), compareCommand(),
            analyzeCommand(),  probeCommand(),         indexCommand(),    similarCommand(),  queueCommand(),
            simulateCommand(), learningCurveCommand(), setupCommand()};
}

void printOverview()
{
    print(QObject::tr("Earmark finds overlapping sound events in recordings.\n\n"
                      "Usage: earmark [PROJECT | AUDIO...]    open the window\n"
                      "       earmark COMMAND ...\n\nCommands:"));
    for (const Command& command : allCommands())
        print("  " + command.name.leftJustified(16) + command.summary.section('\n', 0, 0));
    print(QObject::tr("\nearmark COMMAND --help describes a command."));
}

void runCommand(const Command& command, const QStringList& words, ConsoleReporter& reporter)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options + commonOptions());
    if (!parser.parse(words))
        throw Error(QObject::tr("%1 See earmark %2 --help. A file name that starts with - needs -- before it.")
                        .arg(parser.errorText(), command.name));
    if (parser.isSet("help")) {
        print(QObject::tr("Usage: earmark %1 %2\n\n%3")
                  .arg(command.name, command.synopsis, parser.helpText().section('\n', 1).trimmed()));
        return;
    }
    const Arguments arguments(parser, "earmark " + command.name + ' ' + command.synopsis.section('\n', 0, 0));
    reporter.setStyle(static_cast<ConsoleReporter::Style>(arguments.choice("progress", {"auto", "json", "none"})));
    command.run(arguments, reporter);
}

/// The window is a program of its own, so that commands start without Qt's widgets and need no display.
void becomeWindow(const QStringList& paths, [[maybe_unused]] char** argv)
{
    for (const QString& path : paths) {
        if (!QFileInfo::exists(path))
            throw Error(path, QObject::tr("no such file or command; see earmark --help"));
    }
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw Error(QObject::tr("there is no display for the window; earmark --help lists the commands"));
#endif
#ifdef Q_OS_UNIX
    QByteArray program = QFile::encodeName(programFile("earmark-window"));
    argv[0] = program.data();
    execv(program.constData(), argv);
    throw Error(QFile::decodeName(program), QString::fromLocal8Bit(std::strerror(errno)));
#else
    QProcess window;
    window.setProgram(programFile("earmark-window"));
    window.setArguments(paths);
    if (!window.startDetached())
        throw Error(window.program(), window.errorString());
#endif
}

void dispatch(const QStringList& words, char** argv, ConsoleReporter& reporter)
{
    const QString first = words.value(0);
    const auto commands = allCommands();
    if (const auto command = std::ranges::find(commands, first, &Command::name); command != commands.end())
        runCommand(*command, words, reporter);
    else if (first == "--help" || first == "-h" || first == "help")
        printOverview();
    else if (first == "--version")
        print("Earmark " EARMARK_VERSION);
    else if (first == "--manual-page")
        print(manualPage(commands));
    else if (first == "--bash-completion")
        print(bashCompletion(commands));
    else
        becomeWindow(words, argv);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    startSpeaking();
    ConsoleReporter reporter;
    try {
        dispatch(QCoreApplication::arguments().mid(1), argv, reporter);
    } catch (const Interrupted&) {
        std::_Exit(interruptedStatus);
    } catch (const Error& error) {
        reporter.failure(error.message());
    } catch (const std::bad_alloc&) {
        reporter.failure(QObject::tr("there is not enough memory"));
    } catch (const std::exception& error) {
        // LibTorch follows its message with a backtrace.
        reporter.failure(translateEngineText(QString::fromUtf8(error.what()).section('\n', 0, 0)));
    }
    // Everything is written and closed, and tearing LibTorch down would only take time.
    std::_Exit(reporter.hasFailures() ? EXIT_FAILURE : EXIT_SUCCESS);
}
