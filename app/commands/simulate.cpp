#include "base/error.h"
#include "language/english.h"
#include "plots/report_folder.h"
#include "plots/report_table.h"
#include "runs/comparison.h"
#include "runs/presets.h"
#include "teaching/simulation_report.h"
#include "training_command.h"

#include <cmath>
#include <set>

namespace earmark {
namespace {

std::vector<double> sharesOf(const QString& budgets)
{
    std::set<double> shares;
    for (const QString& budget : budgets.split(',')) {
        const double percent = budget.toDouble();
        if (std::isnan(percent) || percent <= 0 || percent > 100)
            throw Error(QObject::tr("--budgets takes percentages above 0 and up to 100, with commas between, not “%1”")
                            .arg(budgets));
        shares.insert(percent / 100);
    }
    return {shares.begin(), shares.end()};
}

void printTable(const ReportTable& table)
{
    QStringList lines(std::ssize(table.rows) + 1);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const auto& [key, title, kind, isRange] = table.columns[column];
        const qsizetype width = title.size() + 2;
        lines.front() += title.rightJustified(width);
        for (int row = 0; row < std::ssize(table.rows); ++row)
            lines[row + 1] += cellText(cellOf(table, row, column), kind).rightJustified(width);
    }
    print(lines.join('\n'));
}

void writeAndPrint(const ReportSection& section, const QString& folder, const Arguments& arguments, Reporter& reporter)
{
    writeReport({.title = QObject::tr("Simulated review"), .sections = {section}}, folder, reporter);
    const ReportTable table = section.table.value_or(ReportTable());
    if (arguments.has("json")) {
        print(toJson(table));
        return;
    }
    printTable(table);
    print('\n' + section.text);
}

void run(const Arguments& arguments, Reporter& reporter)
{
    const std::vector<std::vector<Picks>> picks = {{Picks::Queue, Picks::Random}, {Picks::Queue}, {Picks::Random}};
    const Project project = Project::open(arguments.positional(1, 1).front());
    const Simulation simulation{arguments.required("output"),
                                arguments.settings(presetNamed(arguments.text("preset")).settings),
                                sharesOf(arguments.text("budgets")),
                                arguments.integer("seeds", 1, mostComparedSeeds),
                                picks[arguments.choice("picks", {"both", "queue", "random"})],
                                arguments.choice("split", {"test", "validation"}) == 0 ? Split::Test
                                                                                       : Split::Validation};
    requireReportFolder(simulation.folder);
    prepareForTraining(simulation.settings.compute);
    try {
        const auto curves = simulateReview(project, simulation, reporter);
        workInEnglish(reporter, [&](Reporter& translating) {
            writeAndPrint(simulationSection(simulation, curves), simulation.folder, arguments, translating);
        });
    } catch (const Cancelled&) {
        reporter.note(QObject::tr("The simulation was stopped. The same command goes on with it."));
        throw Interrupted();
    }
}

} // namespace

Command simulateCommand()
{
    const QList<QCommandLineOption> options = {
        {{"o", "output"},
         QObject::tr("The folder for the table, the plot, and each round's result and model."),
         "FOLDER"},
        {"budgets", QObject::tr("Percentages of the labelled training time. The default is 5,10,20,40."), "LIST",
         "5,10,20,40"},
        {"seeds", QObject::tr("How often to run the loop. The default is %1.").arg(defaultComparedSeeds), "N",
         QString::number(defaultComparedSeeds)},
        {"picks", QObject::tr("queue, random or both (the default)."), "PICKS", "both"},
        {"split", QObject::tr("test (the default) to report, or validation to choose settings."), "SPLIT", "test"},
        {"preset", QObject::tr("Start from these settings, as train does."), "NAME", presets().front().name},
        jsonOption()};
    return {
        "simulate", "PROJECT -o FOLDER [options]",
        QObject::tr("Run the review loop with existing labels as the answers.\nIt plots F1 against minutes reviewed, "
                    "and does not change the project. Rounds that FOLDER already has are used again."),
        options + settingsOptions(), run};
}

} // namespace earmark
