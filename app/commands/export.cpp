#include "command.h"
#include "workflows/label_export.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    const Project project = Project::open(arguments.positional(1, 1).front());
    const auto events = exportLabels(project, arguments.text("format"), arguments.required("output"), reporter);
    print(QObject::tr("Events exported: %1.").arg(events));
}

} // namespace

Command exportCommand()
{
    return {"export",
            "PROJECT -o PATH [options]",
            QObject::tr(
                "Write a project's labels to a file.\nA format that holds one recording per file makes PATH a folder."),
            {{{"o", "output"}, QObject::tr("Where to write the labels."), "PATH"}, formatOption()},
            run};
}

} // namespace earmark
