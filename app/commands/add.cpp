#include "command.h"
#include "workflows/recording_files.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    const QStringList paths = arguments.positional(2, Arguments::unlimited);
    AddOptions options{.keepLabels = arguments.has("keep-labels"), .tagsByFolder = arguments.has("tag-by-folder")};
    if (arguments.has("group"))
        options.group = arguments.text("group");
    if (arguments.has("split"))
        options.split = static_cast<Split>(arguments.choice("split", splitNames()));
    print(describe(addRecordings(paths.front(), paths.mid(1), options, reporter)));
}

} // namespace

Command addCommand()
{
    return {"add",
            "PROJECT AUDIO|FOLDER... [options]",
            QObject::tr("Add recordings to a project.\nCreates PROJECT (NAME.earmark) if needed. The audio is never "
                        "changed or copied."),
            {{"split", QObject::tr("train, validation or test. Without it, training assigns one."), "SPLIT"},
             {"group", QObject::tr("Recordings of one group, such as a site, share a split."), "NAME"},
             {"tag-by-folder", QObject::tr("FOLDER has a folder for each class. Tag each recording with its own class "
                                           "as present, and the others as absent.")},
             {"keep-labels",
              QObject::tr("Accept files that were edited in place, if their length and rate are the same.")}},
            run};
}

} // namespace earmark
