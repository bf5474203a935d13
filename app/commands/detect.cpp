#include "command.h"
#include "labels/label_files.h"
#include "workflows/detector.h"
#include "workflows/output_paths.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    const QStringList paths = arguments.positional(2, Arguments::unlimited);
    const QString output = arguments.required("output");
    requireLabelFormat(arguments.text("format"));
    requireLabelOutput(output);
    const auto files = requireAudioFiles(paths.mid(1));

    const bool wantsTags = holdsOnlyTags(arguments.text("format"));
    const LabelTable table =
        Detector(paths.front(), arguments.compute())
            .detect(files, reporter, wantsTags ? Detector::Output::Tags : Detector::Output::Events);
    if (table.files.empty())
        return;
    for (const QString& loss : writeLabelFile(table, arguments.text("format"), output))
        reporter.note(loss);
    qsizetype found = 0;
    for (const FileLabels& file : table.files)
        found += std::ssize(file.labels) + file.tags.size();
    const QString summary = wantsTags ? QObject::tr("Tags found: %1. Files read: %2 of %3.")
                                      : QObject::tr("Events found: %1. Files read: %2 of %3.");
    print(summary.arg(found).arg(table.files.size()).arg(files.size()));
}

} // namespace

Command detectCommand()
{
    const QList<QCommandLineOption> options = {{{"o", "output"}, QObject::tr("Where to write the events."), "PATH"},
                                               formatOption()};
    return {"detect", "MODEL AUDIO|FOLDER... -o PATH [options]",
            QObject::tr("Find events in recordings.\nThe format dcase-weak gives the model's tags instead. A file that "
                        "cannot be read is reported, and the rest go on."),
            options + computeOptions(), run};
}

} // namespace earmark
