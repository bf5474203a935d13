#include "base/error.h"
#include "index_options.h"
#include "teaching/similar_sounds.h"
#include "workflows/recording_lookup.h"

#include <cmath>

namespace earmark {
namespace {

constexpr int mostMatches = 10'000;

/// Not set unless both are numbers, the first not negative and the second higher.
std::optional<Span<double>> rangeOf(const QStringList& ends)
{
    bool hasStart = false;
    bool hasEnd = false;
    const Span<double> range{ends.value(0).toDouble(&hasStart), ends.value(1).toDouble(&hasEnd)};
    const bool isValid = ends.size() == 2 && hasStart && hasEnd && range.start >= 0 && range.end > range.start &&
                         std::isfinite(range.end);
    return isValid ? std::optional(range) : std::nullopt;
}

SoundExample exampleOf(const Project& project, const QStringList& words, const Arguments& arguments)
{
    const Recording recording = RecordingLookup(project).require(words[1]);
    const auto time = rangeOf(words.mid(2, 2));
    if (!time || time->start >= recording.duration())
        throw Error(recording.name,
                    QObject::tr("START and END must be rising seconds within its %1 s, not “%2” and “%3”")
                        .arg(QString::number(recording.duration()), words[2], words[3]));
    const auto band = rangeOf(arguments.text("band").split(':'));
    if (arguments.has("band") && !band)
        throw Error(QObject::tr("--band takes LOW:HIGH in hertz, not “%1”").arg(arguments.text("band")));
    return {recording.id, recording.samples(*time), band};
}

void run(const Arguments& arguments, Reporter& reporter)
{
    const QStringList words = arguments.positional(4, 5);
    const int count = arguments.integer("count", 1, mostMatches);
    Project project = Project::open(words.front());
    const SoundExample example = exampleOf(project, words, arguments);
    const auto model = prepareIndex(project, words.value(4), arguments, reporter);
    if (model && example.band)
        reporter.note(QObject::tr("A model hears all frequencies, so --band counts only with --no-model."));

    const std::vector<Recording> recordings = project.recordings();
    QJsonArray matches;
    for (const SimilarSound& sound : findSimilarSounds(example, recordings, model, count)) {
        QJsonObject match = placeToJson(recordings, sound.recordingId, sound.span);
        match["event_label"] = arguments.text("label");
        match["score"] = sound.similarity;
        matches.append(match);
    }
    printPlaces(matches, "matches", {"event_label", "score"}, arguments);
}

} // namespace

Command similarCommand()
{
    const QList<QCommandLineOption> options = {
        {"count", QObject::tr("How many matches to list. The default is 20."), "N", "20"},
        {"band", QObject::tr("Compare only these frequencies, in hertz."), "LOW:HIGH"},
        {"label", QObject::tr("The class that the matches get in the table. The default is similar."), "NAME",
         "similar"},
        jsonOption()};
    return {"similar", "PROJECT RECORDING START END [MODEL] [options]",
            QObject::tr("Find the sounds that are most like an example.\nSTART and END are in seconds. A match's score "
                        "is its similarity, which is at most 1."),
            options + indexOptions(), run};
}

} // namespace earmark
