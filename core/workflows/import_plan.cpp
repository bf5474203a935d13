#include "workflows/import_plan.h"

#include "workflows/recording_import.h"

namespace earmark {
namespace {

using AudioByRecording = std::map<const Recording*, std::vector<const NamedAudio*>>;

bool isProposing(const LabelTable& table, const ImportChoices& choices)
{
    return table.isPrediction && !choices.asLabels;
}

/// Counts the rows that reach no recording, and returns the others.
AudioByRecording route(const ImportInput& input, const ImportChoices& choices, ImportSummary& summary)
{
    for (std::size_t index = 0; index < input.sources.size(); ++index) {
        const LabelSource& source = input.sources[index];
        summary.rows += rowCount(source.table);
        summary.files += source.error.isEmpty() && !choices.skippedSources.contains(index) ? 1 : 0;
        for (const PassedOver& passed : source.table.passedOver)
            summary.passedOver[passed.reason] += passed.rows;
    }

    AudioByRecording routed;
    for (std::size_t index = 0; index < input.audio.size(); ++index) {
        const NamedAudio& named = input.audio[index];
        const std::int64_t rows = rowCount(input.labelsOf(named));
        if (const Recording* recording = destinationOf(input, choices, index))
            routed[recording].push_back(&named);
        else if (!input.sources[named.source].error.isEmpty())
            summary.refused += rows;
        else if (choices.skippedSources.contains(named.source) || !choices.recordings[index])
            summary.skipped += rows;
        else
            summary.withoutRecording += rows;
    }
    summary.recordings = static_cast<int>(routed.size());
    return routed;
}

/// Only for rows that reach a recording.
QStringList missingClasses(const Project& project, const ImportInput& input, const ImportChoices& choices,
                           const AudioByRecording& routed)
{
    std::set<QString> used;
    for (const auto& [recording, audio] : routed) {
        for (const NamedAudio* named : audio) {
            const FileLabels& file = input.labelsOf(*named);
            for (const TimedLabel& label : file.labels)
                used.insert(label.className);
            if (!isProposing(input.sources[named->source].table, choices))
                used.insert(file.tags.begin(), file.tags.end());
        }
    }
    std::set<QString> missing;
    for (const QString& name : used)
        missing.insert(choices.classes.at(name).value_or(QString()));
    missing.erase(QString());
    for (const SoundClass& soundClass : project.classes())
        missing.erase(soundClass.name);
    return {missing.begin(), missing.end()};
}

std::int64_t countOtherChecked(const Project& project, const AudioByRecording& routed)
{
    auto progress = project.progress();
    for (const auto& [recording, audio] : routed)
        progress.erase(recording->id);
    return std::ranges::count_if(progress, [](const auto& entry) { return entry.second.checkedFraction > 0; });
}

ClassRoutes routeClasses(const std::vector<SoundClass>& classes, const ImportChoices& choices)
{
    QHash<QString, Id> ids;
    ClassRoutes routes;
    for (const SoundClass& soundClass : classes) {
        ids[soundClass.name] = soundClass.id;
        routes.allClasses.push_back(soundClass.id);
    }
    for (const auto& [name, target] : choices.classes) {
        const SoundClass* namesake = classKnownAs(classes, name);
        routes.byName[name] = {target ? std::optional(ids.value(*target)) : std::nullopt,
                               namesake != nullptr ? namesake->id : 0};
    }
    return routes;
}

/// Planning and applying share this, and differ only in whether `write` stores what it is given.
ImportSummary walk(const Project& project, const ImportInput& input, const ImportChoices& choices, Reporter& reporter,
                   const std::function<Edit(const Edit&)>& write)
{
    ImportSummary summary;
    const AudioByRecording routed = route(input, choices, summary);

    // The classes of all files come first, so that a complete table is checked for those of its siblings too.
    summary.newClasses = missingClasses(project, input, choices, routed);
    if (!summary.newClasses.isEmpty())
        summary.checkedWithoutNewClasses = countOtherChecked(project, routed);
    std::vector<SoundClass> classes = project.classes();
    Edit classEdit;
    for (const QString& name : std::as_const(summary.newClasses))
        classEdit.added.classes.push_back({0, name});
    summary.applied = write(classEdit);
    std::ranges::copy(summary.applied.added.classes, std::back_inserter(classes));
    const ClassRoutes routes = routeClasses(classes, choices);

    double done = 0;
    for (const auto& [recording, audio] : routed) {
        reporter.progress(QObject::tr("Importing labels"), done++ / static_cast<double>(routed.size()));
        RecordingImport import(project, *recording, routes, summary);
        for (const NamedAudio* named : audio) {
            const LabelTable& table = input.sources[named->source].table;
            if (isProposing(table, choices))
                import.addProposals(input.labelsOf(*named));
            else
                import.addLabels(input.labelsOf(*named), choices.isComplete.value_or(table.isComplete));
        }
        summary.applied.append(write(
            import.finish(choices.completeTime ? recording->samples(*choices.completeTime) : recording->whole())));
    }
    return summary;
}

} // namespace

const SoundClass* classKnownAs(const std::vector<SoundClass>& classes, const QString& name)
{
    auto found = std::ranges::find(classes, name, &SoundClass::name);
    if (found == classes.end())
        found = std::ranges::find_if(classes, [&](const SoundClass& one) { return one.formerNames.contains(name); });
    return found == classes.end() ? nullptr : &*found;
}

ImportChoices defaultChoices(const ImportInput& input)
{
    ImportChoices choices;
    for (const NamedAudio& named : input.audio)
        choices.recordings.emplace_back(named.match);
    for (const auto& [name, rows] : input.rowsByClass) {
        const SoundClass* known = classKnownAs(input.classes, name);
        choices.classes[name] = known != nullptr ? known->name : name;
    }
    return choices;
}

const Recording* destinationOf(const ImportInput& input, const ImportChoices& choices, std::size_t audioIndex)
{
    const NamedAudio& named = input.audio[audioIndex];
    if (!input.sources[named.source].error.isEmpty() || choices.skippedSources.contains(named.source))
        return nullptr;
    const Recording* recording = input.recording(choices.recordings[audioIndex].value_or(0));
    return recording != nullptr && misfit(named, *recording).isEmpty() ? recording : nullptr;
}

ImportSummary planImport(const Project& project, const ImportInput& input, const ImportChoices& choices,
                         Reporter& reporter)
{
    ImportSummary summary = walk(project, input, choices, reporter, [](const Edit& edit) {
        // New classes get ids that no stored class has.
        Edit pretended{.added = {.classes = edit.added.classes}};
        Id id = 0;
        for (SoundClass& soundClass : pretended.added.classes)
            soundClass.id = --id;
        return pretended;
    });
    summary.applied = {};
    return summary;
}

ImportSummary applyImport(Project& project, const ImportInput& input, const ImportChoices& choices, Reporter& reporter)
{
    ImportSummary summary;
    project.transaction([&] {
        summary = walk(project, input, choices, reporter, [&](const Edit& edit) { return project.apply(edit); });
    });
    return summary;
}

} // namespace earmark
