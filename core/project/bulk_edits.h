#pragma once

#include "project/project.h"

namespace earmark {

// These work out edits that reach across the project. Call them through Project::applyFresh().

/// With all of its events, tags and checked time.
Edit classRemoval(const Project& project, const SoundClass& doomed);

enum class MergeKind {
    SameSound,      ///< Two names for one sound: where either was checked, the merged class is
    DifferentSounds ///< The merged class is checked only where both were
};

Edit classMerge(const Project& project, const SoundClass& from, const SoundClass& into, MergeKind kind);

/// With their labels. The audio files stay.
Edit recordingRemoval(const Project& project, const std::vector<Recording>& doomed);

/// Remembers the old name, under which models still know the class.
SoundClass renamed(SoundClass soundClass, const QString& name);

} // namespace earmark
