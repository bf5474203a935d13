#include "base/error.h"
#include "command.h"
#include "labels/file_names.h"
#include "labels/label_files.h"
#include "labels/name_matching.h"
#include "labels/recording_paths.h"
#include "workflows/output_paths.h"

#include <QFileInfo>

namespace earmark {
namespace {

/// Names the only recording, or keeps one of several.
void chooseRecording(LabelTable& table, const QString& name, const QString& source)
{
    if (table.files.size() <= 1) {
        table.files.resize(1);
        table.files.front().fileName = name;
        return;
    }
    const std::vector<int> fits = NameMatcher(fileNames(table)).candidates(name);
    if (fits.size() != 1) {
        throw Error(source, QObject::tr("“%1” fits %2 of its recordings, not one; they have names such as “%3”")
                                .arg(name, QString::number(fits.size()), table.files.front().fileName));
    }
    table.files = {table.files[fits.front()]};
}

void run(const Arguments& arguments, Reporter& reporter)
{
    const QString source = arguments.positional(1, 1).front();
    const QString format = arguments.text("format");
    requireLabelFormat(format);
    const QString output = arguments.has("output") ? arguments.required("output") : QString();
    if (!output.isEmpty())
        requireLabelOutput(output);
    if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(source))
        throw Error(output, QObject::tr("is the file to convert, so it will not be replaced"));

    LabelTable table = readLabelFile(source);
    QStringList notes;
    for (const PassedOver& passed : table.passedOver)
        notes.append(QObject::tr("Not events: %1 %2.").arg(QString::number(passed.rows), passed.reason));
    if (arguments.has("recording")) {
        chooseRecording(table, arguments.required("recording"), source);
    } else if (fileNames(table) == QStringList{QString()} && needsRecordingName(format, output)) {
        table.files.front().fileName = recordingNameFor(source);
        notes.append(QObject::tr("The labels name no audio, so it was called “%1”; --recording gives another name.")
                         .arg(table.files.front().fileName));
    }

    if (!output.isEmpty()) {
        notes += writeLabelFile(table, format, output);
    } else if (table.files.size() > 1 && holdsOneRecording(format)) {
        throw Error(source, QObject::tr("has %1 recordings, and the %2 format needs a file for each; give a folder "
                                        "with -o, or pick one with --recording")
                                .arg(QString::number(table.files.size()), format));
    } else if (const QString text = labelFileText(table, format, notes); !text.isEmpty()) {
        print(text.chopped(1));
    }
    for (const QString& note : std::as_const(notes))
        reporter.note(note);
}

} // namespace

Command convertCommand()
{
    return {"convert",
            "LABELS --format FORMAT [options]",
            QObject::tr("Write a label file in another format, without a project.\nWhat the format cannot hold is "
                        "noted on standard error."),
            {formatOption(),
             {{"o", "output"}, QObject::tr("Where to write the labels. The default is standard output."), "PATH"},
             {"recording", QObject::tr("The name of the audio. In a table of several, the one to convert."), "NAME"}},
            run};
}

} // namespace earmark
