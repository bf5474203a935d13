#include "workflows/label_import.h"

#include "base/error.h"
#include "workflows/recording_lookup.h"

#include <span>

namespace earmark {
namespace {

QString describeMissing(const LabelSource& source, const NamedAudio& first, std::size_t count)
{
    const QString problem =
        source.table.files[first.file].fileName.isEmpty()
            ? QObject::tr("names no audio, and no recording is named like it")
            : QObject::tr("the project lacks %1 of the %2 recordings named, such as “%3”")
                  .arg(QString::number(count), QString::number(source.table.files.size()), first.name);
    return first.reason.isEmpty() ? problem : QObject::tr("%1 (%2)").arg(problem, first.reason);
}

/// Throws an Error for what the dialog would leave to a person.
void requireImportable(const ImportInput& input, const LabelSource& source, std::span<const NamedAudio> audio,
                       const ImportOptions& options, Reporter& reporter)
{
    if (!options.recording.isEmpty() && audio.size() > 1)
        throw Error(source.path,
                    QObject::tr("holds the labels of several recordings, so it cannot go to a single one"));
    std::vector<const NamedAudio*> missing;
    for (const NamedAudio& named : audio) {
        const Recording* recording = input.recording(named.match);
        if (recording == nullptr && named.isAmbiguous)
            throw Error(source.path, named.reason);
        if (recording == nullptr)
            missing.push_back(&named);
        else if (const QString fault = misfit(named, *recording); !fault.isEmpty())
            throw Error(source.path, fault);
    }
    if (missing.empty())
        return;
    const QString problem = describeMissing(source, *missing.front(), missing.size());
    if (!options.skipMissing)
        throw Error(source.path, (audio.size() == 1 ? QObject::tr("%1; add the audio, say which recording it is "
                                                                  "(--recording), or skip it (--skip-missing)")
                                                    : QObject::tr("%1; add them, or skip them (--skip-missing)"))
                                     .arg(problem));
    reporter.note(source.path + ": " + problem);
}

void refuseFaultyFiles(ImportInput& input, const ImportOptions& options, Reporter& reporter)
{
    for (std::size_t index = 0; index < input.sources.size(); ++index) {
        LabelSource& source = input.sources[index];
        const auto audio = std::ranges::equal_range(input.audio, index, {}, &NamedAudio::source);
        try {
            requireImportable(input, source, {audio.begin(), audio.end()}, options, reporter);
        } catch (const Error& error) {
            source.error = error.message();
        }
        if (!source.error.isEmpty())
            reporter.failure(source.error);
    }
}

ImportChoices choicesFor(const ImportInput& input, const ImportOptions& options, Reporter& reporter)
{
    ImportChoices choices = defaultChoices(input);
    choices.isComplete = options.isComplete;
    choices.completeTime = options.completeTime;
    choices.asLabels = options.asLabels;
    for (const auto& [name, target] : options.classMap) {
        const SoundClass* known = classKnownAs(input.classes, target);
        if (!choices.classes.contains(name))
            reporter.note(QObject::tr("The label files have no class “%1” to map.").arg(name));
        else if (target.isEmpty())
            choices.classes[name].reset();
        else
            choices.classes[name] = known != nullptr ? known->name : target;
    }
    return choices;
}

} // namespace

ImportSummary importLabels(Project& project, const QStringList& paths, const ImportOptions& options, Reporter& reporter)
{
    const Id chosen = options.recording.isEmpty() ? 0 : RecordingLookup(project).require(options.recording).id;
    ImportInput input = readImportInput(project, paths, reporter);
    if (chosen != 0) {
        for (NamedAudio& named : input.audio)
            named.match = chosen;
    }
    for (LabelSource& source : input.sources)
        source.table.isPrediction = source.table.isPrediction || options.asProposals;
    refuseFaultyFiles(input, options, reporter);
    const ImportChoices choices = choicesFor(input, options, reporter);
    return options.isDryRun ? planImport(project, input, choices, reporter)
                            : applyImport(project, input, choices, reporter);
}

} // namespace earmark
