#include "base/error.h"
#include "command.h"
#include "workflows/audio_links.h"
#include "workflows/detector.h"
#include "workflows/prediction_cache.h"
#include "workflows/recording_lookup.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    Project project = Project::open(arguments.positional(1, 1).front());
    if (project.activeModelPath().isEmpty())
        throw Error(project.path(), QObject::tr("has no model yet; train one first"));

    reconnectAudio(project, reporter);
    std::vector<Recording> recordings;
    if (arguments.has("recording")) {
        const RecordingLookup lookup(project);
        for (const QString& name : arguments.texts("recording"))
            recordings.push_back(lookup.require(name));
    } else {
        recordings = project.recordings();
    }
    cacheScores(Detector(project.activeModelPath(), arguments.compute()), recordings, reporter);
}

} // namespace

Command predictCommand()
{
    const QList<QCommandLineOption> options = {
        {"recording", QObject::tr("Only this recording. May be repeated."), "NAME"}};
    return {"predict", "PROJECT [options]",
            QObject::tr("Prepare the predictions that the window shows.\nThe window does this as needed; running it "
                        "first saves the wait."),
            options + computeOptions(), run};
}

} // namespace earmark
