#include "index_options.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    const QStringList paths = arguments.positional(1, 2);
    Project project = Project::open(paths.front());
    prepareIndex(project, paths.value(1), arguments, reporter);
}

} // namespace

Command indexCommand()
{
    return {"index", "PROJECT [MODEL] [options]",
            QObject::tr("Prepare the review queue and the search for similar sounds.\nIt goes by the project's model, "
                        "or by the spectrum if there is none. The window does this as needed."),
            indexOptions(), run};
}

} // namespace earmark
