#include "training/model_choice.h"

#include "document/long_edit.h"
#include "model/model_file.h"
#include "workflows/model_classes.h"

#include <QFileDialog>

namespace earmark {

QString askForModel(QWidget* parent, const QString& folder)
{
    return QFileDialog::getOpenFileName(parent, QObject::tr("Choose a Model"), folder,
                                        QObject::tr("Models (*.safetensors);;All files (*)"));
}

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
