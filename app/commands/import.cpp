#include "base/error.h"
#include "command.h"
#include "workflows/label_import.h"

namespace earmark {
namespace {

ImportOptions optionsFrom(const Arguments& arguments)
{
    ImportOptions options{.recording = arguments.text("recording"),
                          .skipMissing = arguments.has("skip-missing"),
                          .asLabels = arguments.has("as-labels"),
                          .isDryRun = arguments.has("dry-run"),
                          .asProposals = arguments.has("as-proposals")};
    if (options.asLabels && options.asProposals)
        throw Error(QObject::tr("--as-labels and --as-proposals exclude each other"));
    if (arguments.has("checked-from") || arguments.has("checked-until")) {
        constexpr double latest = 1e7;
        options.completeTime = {arguments.has("checked-from") ? arguments.number("checked-from", 0, latest) : 0,
                                arguments.has("checked-until") ? arguments.number("checked-until", 0, latest) : latest};
        if (options.completeTime->isEmpty())
            throw Error(QObject::tr("--checked-until must come after --checked-from"));
    }
    const bool isChecked = arguments.has("checked") || options.completeTime;
    if (isChecked && arguments.has("not-checked"))
        throw Error(QObject::tr("--checked and --not-checked exclude each other"));
    if (isChecked || arguments.has("not-checked"))
        options.isComplete = isChecked;
    for (const QString& pair : arguments.texts("map")) {
        if (!pair.contains('='))
            throw Error(QObject::tr("--map takes OLD=NEW, not “%1”").arg(pair));
        const QString composed = pair.normalized(QString::NormalizationForm_C);
        options.classMap[composed.section('=', 0, -2).trimmed()] = composed.section('=', -1).trimmed();
    }
    return options;
}

void run(const Arguments& arguments, Reporter& reporter)
{
    const QStringList paths = arguments.positional(2, Arguments::unlimited);
    const ImportOptions options = optionsFrom(arguments);
    Project project = Project::open(paths.front());
    const ImportSummary summary = importLabels(project, paths.mid(1), options, reporter);
    if (summary.files == 0)
        return;

    const QString total = QString::number(summary.rows);
    print(QObject::tr("Rows read: %1").arg(total));
    for (const auto& [rows, text] : accounting(summary, options.isDryRun ? ImportStage::Planned : ImportStage::Done))
        print(QString::number(rows).rightJustified(total.size() + 2) + ' ' + text);
    print(sideEffects(summary).join(' '));
    if (options.isDryRun)
        print(QObject::tr("This was a dry run: nothing has changed."));
}

} // namespace

Command importCommand()
{
    return {
        "import",
        "PROJECT LABELS|FOLDER... [options]",
        QObject::tr("Import label files into a project.\nThe format is recognised by content. Each file is "
                    "imported whole or not at all."),
        {{"recording", QObject::tr("The recording that the labels belong to."), "NAME"},
         {"checked", QObject::tr("Everything in these recordings is labelled. DCASE and TUT tables imply it.")},
         {"checked-from", QObject::tr("Like --checked, but only from this time on."), "SECONDS"},
         {"checked-until", QObject::tr("Like --checked, but only up to this time."), "SECONDS"},
         {"not-checked", QObject::tr("Mark nothing as checked, whatever the format.")},
         {"map", QObject::tr("Import the class OLD as NEW, or skip it if NEW is empty. Can be repeated."), "OLD=NEW"},
         {"as-labels", QObject::tr("Import a detector's output as labels, not as proposals for review.")},
         {"as-proposals", QObject::tr("Import events without scores as proposals for review, not as labels.")},
         {"skip-missing", QObject::tr("Pass over the labels of recordings that are not in the project.")},
         {"dry-run", QObject::tr("Say what would be imported, and change nothing.")}},
        run};
}

} // namespace earmark
