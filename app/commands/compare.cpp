#include "base/error.h"
#include "command.h"
#include "console_reporter.h"
#include "language/english.h"
#include "runs/comparison.h"
#include "runs/comparison_report.h"
#include "runs/comparison_run.h"
#include "training_command.h"

namespace earmark {
namespace {

constexpr int mostJobs = 64;

void run(const Arguments& arguments, Reporter& reporter)
{
    const QString path = arguments.positional(1, 1).front();
    Comparison comparison{.folder = arguments.required("output"),
                          .seeds = arguments.integer("seeds", 1, mostComparedSeeds),
                          .jobs = arguments.integer("jobs", 1, mostJobs),
                          .split =
                              arguments.choice("split", {"test", "validation"}) == 0 ? Split::Test : Split::Validation,
                          .reference = arguments.text("reference")};
    Project project = Project::open(path);
    if (arguments.has("single-run")) {
        const RunSettings settings = readSettingsFile(arguments.text("single-run"));
        prepareForTraining(settings.compute);
        finishComparedRun(project, comparison.folder, settings, comparison.split, reporter);
        return;
    }

    for (const QString& spec : arguments.has("run") ? arguments.texts("run") : defaultComparedPresets())
        comparison.recipes.push_back(
            recipeFromSpec(spec, [&](const RunSettings& base) { return arguments.settings(base); }));
    ConsoleReporter::stopOnSignals();
    try {
        const ComparisonTable table = compareRecipes(project, comparison, reporter);
        arguments.has("json") ? print(madeInEnglish([&] { return toJson(table); }))
                              : print(madeInEnglish([&] { return toMarkdown(table).trimmed(); }));
    } catch (const Cancelled&) {
        reporter.note(QObject::tr("The comparison was stopped. The same command goes on with it."));
        throw Interrupted();
    }
}

} // namespace

Command compareCommand()
{
    QCommandLineOption singleRun("single-run", QObject::tr("What each child process does."), "SETTINGS");
    singleRun.setFlags(QCommandLineOption::HiddenFromHelp);
    const QList<QCommandLineOption> options = {
        {{"o", "output"},
         QObject::tr("The folder for the table, the figure, and each run's result and models."),
         "FOLDER"},
        {"run",
         QObject::tr("A preset or a settings file, optionally followed by ,SETTING=VALUE and ,name=NAME. Repeat it for "
                     "each recipe. The default is %1.")
             .arg(defaultComparedPresets().join(", ")),
         "SPEC"},
        {"seeds", QObject::tr("Runs of each recipe. The default is %1.").arg(defaultComparedSeeds), "N",
         QString::number(defaultComparedSeeds)},
        {"jobs", QObject::tr("Runs to train at once. The default is 1."), "N", "1"},
        {"split", QObject::tr("test (the default) to report, or validation to choose settings."), "SPLIT", "test"},
        {"reference",
         QObject::tr("The recipe whose validation F1 sets the target for convergence. The default is the weakest."),
         "NAME"},
        jsonOption(),
        singleRun};
    return {"compare", "PROJECT -o FOLDER [--run SPEC]... [options]",
            QObject::tr("Train several recipes over several seeds, and compare them.\nSettings apply to all recipes. "
                        "Results that FOLDER already has are used again."),
            options + settingsOptions(), run};
}

} // namespace earmark
