#include "workflows/model_classes.h"

namespace earmark {

std::vector<int> modelColumns(const ModelInfo& model, const std::vector<SoundClass>& classes)
{
    QHash<QString, int> unclaimed;
    for (int column = 0; column < model.classes.size(); ++column)
        unclaimed[model.classes[column]] = column;

    std::vector<int> columns(classes.size(), -1);
    for (const bool byFormerName : {false, true}) {
        for (std::size_t index = 0; index < classes.size(); ++index) {
            for (const QString& name : byFormerName ? classes[index].formerNames : QStringList{classes[index].name}) {
                if (columns[index] < 0 && unclaimed.contains(name))
                    columns[index] = unclaimed.take(name);
            }
        }
    }
    return columns;
}

PostProcessing adjustedPostProcessing(const ModelInfo& model, const std::vector<SoundClass>& classes)
{
    PostProcessing adjusted = model.postProcessing;
    const auto columns = modelColumns(model, classes);
    for (std::size_t index = 0; index < classes.size(); ++index) {
        if (columns[index] >= 0 && classes[index].thresholdModel == model.checksum)
            adjusted.thresholds[columns[index]] = classes[index].threshold;
    }
    return adjusted;
}

} // namespace earmark
