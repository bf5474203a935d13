#include "base/error.h"
#include "index_options.h"
#include "language/english.h"
#include "teaching/doubted_labels.h"
#include "teaching/review_queue.h"

namespace earmark {
namespace {

constexpr int longestList = 4000;

void printDoubts(const Project& project, const ModelInfo& model, int count, const Arguments& arguments)
{
    const std::vector<Recording> recordings = project.recordings();
    std::map<Id, QJsonValue> classNames;
    for (const SoundClass& soundClass : project.classes())
        classNames[soundClass.id] = soundClass.name;
    QJsonArray places;
    for (const Doubt& doubt : findDoubts(project, model, count)) {
        QJsonObject place = placeToJson(recordings, doubt.recordingId, doubt.span);
        place["labelled"] = classNames[doubt.event ? doubt.event->classId : 0];
        place["heard"] = classNames[doubt.heardClassId];
        place["strength"] = doubt.strength;
        places.append(place);
    }
    printPlaces(places, "doubts", {"labelled", "heard", "strength"}, arguments);
}

void run(const Arguments& arguments, Reporter& reporter)
{
    const QStringList paths = arguments.positional(1, 2);
    const int count = arguments.integer("count", 1, longestList);
    Project project = Project::open(paths.front());
    if (arguments.has("doubts") && (arguments.has("no-model") || paths.value(1, project.activeModelPath()).isEmpty()))
        throw Error(project.path(), QObject::tr("only a model can doubt labels, so --doubts needs one"));
    const auto model = prepareIndex(project, paths.value(1), arguments, reporter);
    if (model && arguments.has("doubts")) {
        printDoubts(project, *model, count, arguments);
        return;
    }
    const std::vector<Recording> recordings = project.recordings();
    QJsonArray places;
    for (const Passage& passage : madeInEnglish([&] { return pickPassages(project, model, {.count = count}); })) {
        QJsonObject place = placeToJson(recordings, passage.recordingId, passage.span);
        place["reason"] = passage.reason;
        places.append(place);
    }
    if (places.isEmpty())
        reporter.note(QObject::tr("No unchecked audio is left outside the validation and test splits."));
    printPlaces(places, "passages", {"reason"}, arguments);
}

} // namespace

Command queueCommand()
{
    const QList<QCommandLineOption> options = {
        {"count", QObject::tr("How many to list. The default is 20."), "N", "20"},
        {"doubts", QObject::tr("Instead, list the labels with which the model strongly disagrees.")},
        jsonOption()};
    return {"queue", "PROJECT [MODEL] [options]",
            QObject::tr("List the unchecked passages that will teach a model most.\nWithout a model they are the ones "
                        "with the most varied sounds."),
            options + indexOptions(), run};
}

} // namespace earmark
