#include "teams/merge.h"

#include "base/error.h"
#include "base/files.h"
#include "command.h"
#include "language/english.h"
#include "plots/report_table.h"
#include "teams/merge_report.h"
#include "workflows/output_paths.h"

#include <QJsonArray>

namespace earmark {
namespace {

struct Outcome {
    std::vector<MergeResult> merges;
    ReportTable open;
    QStringList openLines;
};

void readOpenDisagreements(const TeamStore& project, bool needsLines, Outcome& outcome)
{
    constexpr std::size_t mostEventsInLine = 5;
    const auto open = project.openDisagreements();
    const DisagreementText text(project.recordings(), project.classes());
    outcome.open = madeInEnglish([&] { return text.table(open); });
    for (std::size_t row = 0; needsLines && row < open.size(); ++row) {
        const Disagreement& one = open[row];
        outcome.openLines
            << outcome.open.rows[row].front().toString() + ": " + text.title(one)
            << "  " + QObject::tr("Mine: %1").arg(text.opinion(one, one.mine, mostEventsInLine))
            << "  " + QObject::tr("Theirs (%1): %2").arg(one.source, text.opinion(one, one.theirs, mostEventsInLine));
    }
}

void printJson(const Outcome& outcome, bool isDryRun)
{
    QJsonArray merges;
    for (const MergeResult& result : outcome.merges)
        merges.append(toJson(result));
    print(
        QJsonObject{{"dry_run", isDryRun}, {"merges", merges}, {"disagreements", toJson(outcome.open).value("rows")}});
}

void printText(const Outcome& outcome, bool isDryRun)
{
    for (const MergeResult& result : outcome.merges)
        print(result.counts.source + "\n  " + describe(result).join("\n  "));
    if (!outcome.openLines.isEmpty())
        print(outcome.openLines.join('\n'));
    print(QObject::tr("Open disagreements: %1").arg(outcome.open.rows.size()));
    if (!outcome.open.rows.empty() && !outcome.merges.empty())
        print(QObject::tr("Their labels stay out of training, scores and exports until you settle them in the window. "
                          "--list prints them."));
    if (isDryRun)
        print(QObject::tr("This was a dry run: nothing has changed."));
}

void run(const Arguments& arguments, Reporter& reporter)
{
    const bool wantsList = arguments.has("list");
    const bool wantsTable = arguments.has("output");
    const bool isDryRun = arguments.has("dry-run");
    const QStringList paths = arguments.positional(wantsList || wantsTable ? 1 : 2, Arguments::unlimited);
    const QString tablePath = arguments.text("output");
    if (wantsTable && QFileInfo(tablePath).isDir())
        throw Error(tablePath, QObject::tr("is a folder, where the name of a CSV file is expected"));
    if (wantsTable)
        requireLabelOutput(tablePath);

    Outcome outcome;
    TeamStore project = paths.size() == 1 ? TeamStore::forReading(paths.front()) : TeamStore(paths.front());
    const auto work = [&] {
        for (const QString& other : paths.mid(1))
            outcome.merges.push_back(mergeCopy(project, other, reporter));
        readOpenDisagreements(project, wantsList, outcome);
        if (wantsTable)
            writeAtomically(tablePath, toCsv(outcome.open));
    };
    if (isDryRun)
        project.rehearse(work);
    else
        project.transaction(work);

    if (arguments.has("json"))
        printJson(outcome, isDryRun);
    else
        printText(outcome, isDryRun);
}

} // namespace

Command mergeCommand()
{
    return {"merge",
            "PROJECT OTHER... [options]\n       earmark merge PROJECT --list | -o TABLE",
            QObject::tr("Merge other annotators' copies into a project.\nAuthors are kept, and disagreements wait for "
                        "review. All copies are merged or none, and they are not changed."),
            {{"list", QObject::tr("Print the open disagreements.")},
             {{"o", "output"}, QObject::tr("Write the open disagreements as a CSV table."), "TABLE"},
             {"dry-run", QObject::tr("Say what would be merged, and leave the project as it is.")},
             jsonOption()},
            run};
}

} // namespace earmark
