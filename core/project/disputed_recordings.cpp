#include "project/disputed_recordings.h"

namespace earmark {

std::set<Id> disputedRecordings(const Project& project)
{
    std::set<Id> ids;
    Database(project.path(), false)
        .forEachRow("SELECT DISTINCT recording_id FROM disagreements WHERE verdict = 'open' AND kind <> 'split'", {},
                    [&](const SqlRow& row) { ids.insert(row.integer(0)); });
    return ids;
}

} // namespace earmark
