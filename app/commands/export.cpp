#include "command.h"
#include "workflows/label_export.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    const Project project = Project::open(arguments.positional(1, 1).front());
    ExportScope scope = exportScope(project, arguments.texts("class"), arguments.texts("recording"));
    if (arguments.has("split"))
        scope.split = static_cast<Split>(arguments.choice("split", splitNames()));
    print(describe(exportLabels(project, arguments.text("format"), arguments.required("output"), reporter, scope)));
}

} // namespace

Command exportCommand()
{
    return {"export",
            "PROJECT -o PATH [options]",
            QObject::tr(
                "Write a project's labels to a file.\nA format that holds one recording per file makes PATH a folder."),
            {{{"o", "output"}, QObject::tr("Where to write the labels."), "PATH"},
             formatOption(),
             {"class", QObject::tr("Only this class. Can be repeated."), "NAME"},
             {"recording", QObject::tr("Only this recording. Can be repeated."), "NAME"},
             {"split", QObject::tr("Only train, validation or test."), "SPLIT"}},
            run};
}

} // namespace earmark
