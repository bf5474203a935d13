#pragma once

#include "labels/name_matching.h"
#include "project/project.h"

namespace earmark {

/// Finds a project's recordings by the names that people and label files give them.
class RecordingLookup {
public:
    explicit RecordingLookup(const Project& project);

    /// Null if none fits. Among several, one beside the label file wins; failing that it throws an Error.
    const Recording* find(const QString& name, const QString& labelPath = {}) const;

    /// Throws an Error unless exactly one fits.
    const Recording& require(const QString& name) const;

private:
    QString m_projectPath;
    std::vector<Recording> m_recordings;
    QHash<QString, const Recording*> m_byName;
    NameMatcher m_byPath;
    NameMatcher m_byPartialPath;
};

} // namespace earmark
