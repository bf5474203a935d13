#include "probing/probe_reference.h"

#include "base/error.h"
#include "workflows/model_classes.h"

namespace earmark {

ProbeReference readProbeReference(const Project& project, const std::vector<Split>& splits, const ModelInfo& model,
                                  Reporter& reporter)
{
    const auto classes = project.classes();
    ProbeReference all{{}, modelColumns(model, classes), adjustedPostProcessing(model, classes)};
    for (const SoundClass& soundClass : classes) {
        all.classIds.push_back(soundClass.id);
        all.classNames.append(soundClass.name);
    }
    for (const Split split : splits) {
        try {
            std::ranges::move(readSplitReference(project, split, model.learnedFrom, reporter).recordings,
                              std::back_inserter(all.recordings));
        } catch (const Error& error) {
            reporter.note(error.message());
        }
    }
    return all;
}

} // namespace earmark
