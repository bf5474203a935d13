#include "command.h"
#include "workflows/label_import.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    const QStringList paths = arguments.positional(2, Arguments::unlimited);
    Project project = Project::open(paths.front());
    const ImportOptions options{arguments.text("recording"), arguments.has("checked"), arguments.has("skip-missing")};
    if (const ImportSummary summary = importLabels(project, paths.mid(1), options, reporter); summary.files > 0)
        print(describe(summary));
}

} // namespace

Command importCommand()
{
    return {"import",
            "PROJECT LABELS... [options]",
            QObject::tr("Import label files into a project.\nThe format is recognised by content. Each file is "
                        "imported whole or not at all."),
            {{"recording", QObject::tr("The recording that the labels belong to."), "NAME"},
             {"checked", QObject::tr("Everything in these recordings is labelled. DCASE and TUT tables imply it.")},
             {"skip-missing", QObject::tr("Pass over the labels of recordings that are not in the project.")}},
            run};
}

} // namespace earmark
