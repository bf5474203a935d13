#include "training_command.h"

#include "base/error.h"
#include "console_reporter.h"
#include "runs/run_files.h"
#include "runs/run_state.h"
#include "workflows/engine_loader.h"

#include <QFile>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace earmark {
namespace {

/// Linux grants more memory than it has, and kills the process that uses it. Under a limit, asking fails instead.
/// A sanitizer has reserved terabytes already, so there every request would fail.
void limitMemoryToMachine()
{
#if defined(Q_OS_LINUX) && !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
    auto bytes = static_cast<rlim_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<rlim_t>(sysconf(_SC_PAGESIZE));
    if (QFile container("/sys/fs/cgroup/memory.max"); container.open(QIODevice::ReadOnly)) {
        if (const rlim_t own = container.readAll().trimmed().toULongLong(); own > 0)
            bytes = std::min(bytes, own);
    }
    rlimit limit{};
    getrlimit(RLIMIT_DATA, &limit);
    limit.rlim_cur = std::min(limit.rlim_cur, bytes / 10 * 9);
    setrlimit(RLIMIT_DATA, &limit);
#endif
}

/// The first command may be repeated with --resume, but an option that would have no effect is refused.
void requireSameSettings(const Arguments& arguments, const QString& checkpoint)
{
    const RunSettings stored = readCheckpoint(checkpoint).settings;
    RunSettings given = arguments.settings(stored);
    given.compute = stored.compute;
    if (given != stored)
        throw Error(checkpoint, QObject::tr("has other settings than those given; --resume can change only --device "
                                            "and --full-precision"));
}

} // namespace

void prepareForTraining(const ComputeSettings& compute)
{
    ConsoleReporter::stopOnSignals();
    if (loadEngine().describeDevice(compute).starts_with("cpu"))
        limitMemoryToMachine();
}

QList<QCommandLineOption> runOptions()
{
    return {{{"o", "output"}, QObject::tr("The model file to write (NAME.safetensors)."), "MODEL"},
            {"settings", QObject::tr("Start from a settings file, such as the one that each run leaves."), "FILE"},
            {"resume", QObject::tr("Go on with the run to this model, which was stopped or has crashed.")}};
}

RunSettings settingsOfRun(const Arguments& arguments, const RunSettings& base)
{
    if (arguments.has("resume"))
        requireSameSettings(arguments, RunFiles(arguments.required("output")).checkpoint);
    return arguments.settings(arguments.has("settings") ? readSettingsFile(arguments.text("settings")) : base);
}

void printResult(const RunResult& result, const QString& modelPath)
{
    const QJsonObject& record = result.model.training;
    QStringList sentences;
    if (!result.isFinished)
        sentences << (QFile::exists(RunFiles(modelPath).checkpoint)
                          ? QObject::tr("The run was stopped, and can be resumed.")
                          : QObject::tr("The run was stopped before its first step."));
    if (!result.modelPath.isEmpty())
        sentences << QObject::tr("Saved the model of step %1 as %2.")
                         .arg(QString::number(record["best_step"].toInt()), result.modelPath);
    if (record["validation_f1"].isDouble())
        sentences << QObject::tr("Its validation F1 over 50 ms segments is %1.")
                         .arg(100 * record["validation_f1"].toDouble(), 0, 'f', 1);
    if (record["validation_tagging_f1"].isDouble() && record["recipe"] != recipeName(Recipe::Strong))
        sentences << QObject::tr("Its validation F1 for tags is %1.")
                         .arg(100 * record["validation_tagging_f1"].toDouble(), 0, 'f', 1);
    print(sentences.join(' '));
    if (!result.isFinished)
        throw Interrupted();
}

} // namespace earmark
