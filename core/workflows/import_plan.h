#pragma once

#include "workflows/import_input.h"
#include "workflows/import_summary.h"

namespace earmark {

/// What a person decides about an ImportInput. Wherever a target is not set, the rows are skipped.
struct ImportChoices {
    std::set<std::size_t> skippedSources;
    std::vector<std::optional<Id>> recordings;         ///< For each named audio; 0 if it has none
    std::map<QString, std::optional<QString>> classes; ///< From the name in the files; to an empty one for no class
    std::optional<bool> isComplete;                    ///< Not set: as each format's convention has it
    std::optional<SecondSpan> completeTime;            ///< Limits what becomes checked in each recording
    bool asLabels = false;                             ///< Takes a detector's output for labels, not proposals
};

/// The matched recordings, and for each class the one that has or had its name.
ImportChoices defaultChoices(const ImportInput& input);

/// The class that has the name, or else had it. Null if there is none.
const SoundClass* classKnownAs(const std::vector<SoundClass>& classes, const QString& name);

/// Null if the rows have no recording to go to, or are skipped.
const Recording* destinationOf(const ImportInput& input, const ImportChoices& choices, std::size_t audioIndex);

/// Counts what applyImport would do, and changes nothing.
ImportSummary planImport(const Project& project, const ImportInput& input, const ImportChoices& choices,
                         Reporter& reporter);

/// In one transaction, against the project as it is then.
ImportSummary applyImport(Project& project, const ImportInput& input, const ImportChoices& choices, Reporter& reporter);

} // namespace earmark
