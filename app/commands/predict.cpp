#include "base/error.h"
#include "command.h"
#include "runs/quick_update.h"
#include "scoring/scored_split.h"
#include "workflows/audio_links.h"
#include "workflows/detector.h"
#include "workflows/prediction_cache.h"
#include "workflows/recording_lookup.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    const QStringList paths = arguments.positional(1, 2);
    Project project = Project::open(paths.front());
    const QString modelPath = paths.size() > 1 ? paths.back() : requireActiveModel(project);
    if (arguments.has("split") && arguments.has("recording"))
        throw Error(QObject::tr("--split and --recording exclude each other"));

    reconnectAudio(project, reporter);
    if (arguments.has("split")) {
        const auto split = static_cast<Split>(arguments.choice("split", splitNames()));
        const FrameScoreCache cache(modelPath, arguments.compute());
        const TimedReference reference = readTimedReference(project, split, {cache.model()});
        if (!reference.explanation.isEmpty())
            reporter.note(reference.explanation);
        cache.fill(reference.recordings(), reporter);
        return;
    }
    std::vector<Recording> recordings;
    if (arguments.has("recording")) {
        const RecordingLookup lookup(project);
        for (const QString& name : arguments.texts("recording"))
            recordings.push_back(lookup.require(name));
    } else {
        recordings = project.recordings();
    }
    cacheScores(Detector(modelPath, arguments.compute()), recordings, reporter);
}

} // namespace

Command predictCommand()
{
    const QList<QCommandLineOption> options = {
        {"recording", QObject::tr("Only this recording. May be repeated."), "NAME"},
        {"split", QObject::tr("Instead, prepare the exact scores that an analysis of this split needs."), "SPLIT"}};
    return {"predict", "PROJECT [MODEL] [options]",
            QObject::tr("Prepare the predictions that the window shows.\nThe window does this as needed; running it "
                        "first saves the wait."),
            options + computeOptions(), run};
}

} // namespace earmark
