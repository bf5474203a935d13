#include "runs/comparison.h"

#include "base/error.h"
#include "base/files.h"
#include "language/english.h"
#include "plots/figure_files.h"
#include "project/splits.h"
#include "runs/comparison_jobs.h"
#include "runs/comparison_report.h"
#include "runs/run_files.h"
#include "workflows/audio_links.h"
#include "workflows/evaluation.h"

#include <QJsonDocument>

namespace earmark {
namespace {

void requireDistinctRecipes(const Comparison& comparison)
{
    const auto& recipes = comparison.recipes;
    for (auto recipe = recipes.begin(); recipe != recipes.end(); ++recipe) {
        for (auto earlier = recipes.begin(); earlier != recipe; ++earlier) {
            RunSettings sameSeed = recipe->settings;
            sameSeed.seed = earlier->settings.seed;
            if (portableSettings(earlier->settings) == portableSettings(sameSeed))
                throw Error(
                    QObject::tr(
                        "“%1” and “%2” have the same settings, apart from seeds and the folders above their files")
                        .arg(earlier->name, recipe->name));
            if (earlier->name == recipe->name)
                throw Error(QObject::tr("two recipes are named “%1”; add ,name=NAME to one").arg(recipe->name));
        }
        if (recipe->settings.seed > std::numeric_limits<int>::max() - comparison.seeds)
            throw Error(recipe->name, QObject::tr("its seed is too high to count up from"));
    }
    if (!comparison.reference.isEmpty() &&
        std::ranges::count(recipes, comparison.reference, &ComparedRecipe::name) == 0)
        throw Error(QObject::tr("the reference “%1” is not the name of a compared recipe").arg(comparison.reference));
}

RunSettings withSeedIndex(RunSettings settings, int index)
{
    settings.seed += index;
    return settings;
}

/// The folder's results for these labels and this split.
class UsableResults {
public:
    UsableResults(const Comparison& comparison, const QString& labels, Reporter& reporter)
        : m_results(readComparisonResults(comparison.folder, reporter))
    {
        if (const auto others = std::erase_if(m_results, [&](const auto& one) { return one.labels != labels; });
            others > 0)
            reporter.note(QObject::tr("Results in %1 that are for other labels or splits, and are not used: %2.")
                              .arg(comparison.folder, QString::number(others)));
        std::erase_if(m_results, [&](const auto& one) { return !one.scores.contains(splitName(comparison.split)); });
    }

    /// Null if there is none.
    const ComparisonResult* find(const RunSettings& settings) const
    {
        const auto found = std::ranges::find(m_results, portableSettings(settings), &ComparisonResult::settings);
        return found == m_results.end() ? nullptr : &*found;
    }

private:
    std::vector<ComparisonResult> m_results;
};

/// A seed of every recipe comes first, so that a fault shows early and an interrupted comparison is of use.
std::vector<ComparedRecipe> missingRuns(const Comparison& comparison, const UsableResults& results)
{
    std::vector<ComparedRecipe> runs;
    for (int index = 0; index < comparison.seeds; ++index) {
        for (const ComparedRecipe& recipe : comparison.recipes) {
            const RunSettings settings = withSeedIndex(recipe.settings, index);
            if (results.find(settings) != nullptr)
                continue;
            for (const QString& path : {settings.init, settings.sources, settings.backgrounds}) {
                if (!path.isEmpty() && !QFileInfo::exists(path))
                    throw Error(path, QObject::tr("no such file or folder"));
            }
            runs.push_back({QObject::tr("%1, seed %2").arg(recipe.name, QString::number(settings.seed)), settings});
        }
    }
    return runs;
}

void makeFolder(const QString& path)
{
    if (!QDir().mkpath(path))
        throw Error(path, QObject::tr("cannot be made a folder"));
}

ComparisonJob prepareJob(const Project& project, const Comparison& comparison, const ComparedRecipe& run,
                         const QString& labels)
{
    const ComparedRunFiles files(comparison.folder, run.settings, labels);
    makeFolder(QFileInfo(files.model).path());
    makeFolder(QFileInfo(files.result).path());
    const QString settings = RunFiles(files.model).settings;
    writeSettingsFile(run.settings, settings);
    return {run.name,
            {"compare", QFileInfo(project.path()).absoluteFilePath(), "--output=" + comparison.folder,
             "--single-run=" + settings, "--split=" + splitName(comparison.split)}};
}

std::vector<RecipeResults> resultsByRecipe(const Comparison& comparison, const UsableResults& results)
{
    std::vector<RecipeResults> all;
    for (const ComparedRecipe& recipe : comparison.recipes) {
        RecipeResults& own = all.emplace_back(RecipeResults{recipe.name});
        for (int index = 0; index < comparison.seeds; ++index) {
            if (const ComparisonResult* result = results.find(withSeedIndex(recipe.settings, index)))
                own.results.push_back(*result);
        }
    }
    return all;
}

void writeReport(const ComparisonTable& table, const QString& folder, Reporter& reporter)
{
    const ComparisonReportFiles files(folder);
    writeAtomically(files.table + ".md", toMarkdown(table).toUtf8());
    writeAtomically(files.table + ".csv", toCsv(table).toUtf8());
    writeAtomically(files.table + ".json", QJsonDocument(toJson(table)).toJson());
    writeFigureFiles(convergenceFigure(table), files.figure, reporter);
}

} // namespace

ComparisonTable compareRecipes(Project& project, const Comparison& comparison, Reporter& reporter)
{
    requireDistinctRecipes(comparison);
    makeFolder(comparison.folder);
    requireWritable(ComparisonReportFiles(comparison.folder).table + ".md");
    reconnectAudio(project, reporter);
    assignSplits(project);
    const Evaluation baseline = evaluateAlwaysOn(project, comparison.split, validationSegmentSeconds, reporter);
    const QString labels = labelsDigest(project);

    std::vector<ComparisonJob> jobs;
    for (const ComparedRecipe& run : missingRuns(comparison, {comparison, labels, reporter}))
        jobs.push_back(prepareJob(project, comparison, run, labels));
    runComparisonJobs(jobs, comparison.jobs, reporter);
    if (reporter.wantsStop())
        throw Cancelled();
    if (labelsDigest(project) != labels)
        throw Error(project.path(), QObject::tr("its labels have changed during the comparison"));

    Reporter alreadyTold;
    const auto results = resultsByRecipe(comparison, {comparison, labels, alreadyTold});
    if (std::ranges::all_of(results, [](const RecipeResults& recipe) { return recipe.results.empty(); }))
        throw Error(QObject::tr("no run has finished, so there is nothing to compare"));
    ComparisonTable table;
    workInEnglish(reporter, [&](Reporter& translating) {
        table = tabulate(results, toJson(baseline), comparison.split, comparison.reference);
        writeReport(table, comparison.folder, translating);
    });
    return table;
}

} // namespace earmark
