#include "training/model_choice.h"

#include "document/long_edit.h"
#include "model/model_file.h"
#include "workflows/model_classes.h"

namespace earmark {

void activateModel(Document& document, QWidget* parent, const QString& path)
{
    performLongEdit(document, parent, QObject::tr("Add the Model's Classes"), [&](Project& project, Reporter&) {
        const ModelInfo info = readModel(path).info;
        QStringList unknown = info.classes;
        for (const int column : modelColumns(info, project.classes()))
            unknown.removeAll(info.classes.value(column));
        Edit applied;
        project.transaction([&] {
            applied = project.addMissingClasses(unknown);
            project.setActiveModelPath(path);
        });
        return applied;
    });
}

} // namespace earmark
