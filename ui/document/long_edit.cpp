#include "document/long_edit.h"

#include "jobs/thread_job.h"

namespace earmark {

bool performLongEdit(Document& document, QWidget* parent, const QString& description,
                     const std::function<Edit(Project&, Reporter&)>& work)
{
    Edit applied;
    const bool hasEnded =
        runWithProgress(parent, description, [&, path = document.project().path()](Reporter& reporter) {
            Project project = Project::open(path);
            applied = work(project, reporter);
        });
    document.recordApplied(applied, description);
    return hasEnded;
}

} // namespace earmark
