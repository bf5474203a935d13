#pragma once

#include "project/project.h"
#include "workflows/import_summary.h"
#include "workflows/known_events.h"

#include <QHash>

namespace earmark {

struct ClassRoute {
    std::optional<Id> target; ///< Not set if the class is skipped; 0 for no class
    Id namesake = 0;          ///< The class that has or had the name in the file
};

struct ClassRoutes {
    QHash<QString, ClassRoute> byName;
    std::vector<Id> allClasses;
};

/// Works out what label files add to one recording, and counts each of their rows in the summary.
class RecordingImport {
public:
    RecordingImport(const Project& project, const Recording& recording, const ClassRoutes& routes,
                    ImportSummary& summary);

    void addLabels(const FileLabels& file, bool isComplete);
    void addProposals(const FileLabels& file);

    /// Complete labels check no more than that span.
    Edit finish(SampleSpan completeSpan);

private:
    SampleSpan spanOf(const TimedLabel& label);
    Event eventOf(const TimedLabel& label, Id classId);
    void addTag(Id classId);

    const Recording& m_recording;
    const ClassRoutes& m_routes;
    ImportSummary& m_summary;
    RecordingLabels m_stored;
    KnownEvents m_events;
    std::set<std::pair<Id, SampleSpan>> m_proposals;
    std::set<Id> m_tagged;
    std::set<Id> m_timed;                             ///< Classes of which the files give events
    std::map<Id, std::vector<SampleSpan>> m_doubtful; ///< Time that must not become absent; under 0, for any class
    bool m_isComplete = false;
    QString m_author = currentAuthor();
    Edit m_edit;
};

} // namespace earmark
