#include "teaching/learning_curve.h"

#include "base/error.h"
#include "json_text.h"
#include "runs/comparison.h"
#include "training_command.h"

namespace earmark {
namespace {

void run(const Arguments& arguments, Reporter& reporter)
{
    const Project project = Project::open(arguments.positional(1, 1).front());
    const RunSettings settings = arguments.settings({});
    const int seeds = arguments.integer("seeds", 2, mostComparedSeeds);
    prepareForTraining(settings.compute);
    LearningCurve curve;
    try {
        curve = measureLearningCurve(project, settings, seeds, reporter);
    } catch (const Cancelled&) {
        throw Interrupted();
    }

    QJsonArray points;
    QStringList lines;
    for (const auto& [minutes, f1] : curve.points) {
        points.append(QJsonObject{{"minutes", minutes.mean()}, {"f1", f1.mean()}});
        lines.append(QObject::tr("%1 min: F1 %2").arg(minutes.mean(), 7, 'f', 1).arg(100 * f1.mean(), 0, 'f', 1));
    }
    const QString verdict = madeForOutput(arguments, [&] { return verdictOn(curve); });
    arguments.has("json") ? print(QJsonObject{{"points", points}, {"verdict", verdict}})
                          : print(lines.join('\n') + '\n' + verdict);
}

} // namespace

Command learningCurveCommand()
{
    const QList<QCommandLineOption> options = {
        {"seeds", QObject::tr("Trainings on each share. The default is 2."), "N", "2"},
        jsonOption(),
        translatedJsonOption()};
    return {"learning-curve", "PROJECT [options]",
            QObject::tr("Tell whether more labelling still helps.\nIt trains briefly on growing shares of the labels, "
                        "scores on validation, and does not change the project."),
            options + settingsOptions(), run};
}

} // namespace earmark
