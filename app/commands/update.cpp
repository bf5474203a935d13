#include "command.h"
#include "runs/quick_update.h"
#include "workflows/audio_links.h"
#include "workflows/recording_lookup.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    Project project = Project::open(arguments.positional(1, 1).front());
    if (arguments.has("revert")) {
        print(QObject::tr("The active model is %1 again.").arg(revertUpdate(project)));
        return;
    }
    reconnectAudio(project, reporter);
    std::optional<Recording> shown;
    if (arguments.has("recording"))
        shown = RecordingLookup(project).require(arguments.text("recording"));
    const QuickUpdate update = updateModel(project, shown, reporter);
    if (!update.newClasses.isEmpty())
        reporter.note(QObject::tr("New to the model: %1.").arg(update.newClasses.join(", ")));
    print(QObject::tr("Learned the labels of %1 s. The active model is now %2.")
              .arg(QString::number(update.secondsLearned, 'f', 0), update.modelPath));
}

} // namespace

Command updateCommand()
{
    return {
        "update",
        "PROJECT [options]",
        QObject::tr("Teach the active model the latest corrections, in seconds.\nThe result is a new file, which "
                    "becomes the active model."),
        {{"recording", QObject::tr("Learn this recording's corrections first, and prepare its predictions."), "NAME"},
         {"revert", QObject::tr("Instead, go back to the model before the last update.")}},
        run};
}

} // namespace earmark
