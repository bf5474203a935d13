#include "index_options.h"

#include "base/error.h"
#include "labels/text/name_fields.h"
#include "plots/figure_files.h"
#include "teaching/sound_index.h"
#include "workflows/audio_links.h"

namespace earmark {

QList<QCommandLineOption> indexOptions()
{
    const QCommandLineOption noModel("no-model", QObject::tr("Go by the spectrum, even if the project has a model."));
    return QList{noModel} + computeOptions();
}

std::optional<ModelInfo> prepareIndex(Project& project, const QString& givenModel, const Arguments& arguments,
                                      Reporter& reporter)
{
    if (arguments.has("no-model") && !givenModel.isEmpty())
        throw Error(givenModel, QObject::tr("cannot be given together with --no-model"));
    const QString path = arguments.has("no-model") || !givenModel.isEmpty() ? givenModel : project.activeModelPath();
    reconnectAudio(project, reporter);
    buildIndex(project.recordings(), path, arguments.compute(), reporter);
    return path.isEmpty() ? std::nullopt : std::optional(readModelInfo(path));
}

QJsonObject placeToJson(const std::vector<Recording>& recordings, Id recordingId, SampleSpan span)
{
    const auto recording = std::ranges::find(recordings, recordingId, &Recording::id);
    if (recording == recordings.end())
        throw Error(QObject::tr("a recording was removed meanwhile; try again"));
    return {{"filename", recording->name},
            {"onset", recording->seconds(span.start)},
            {"offset", recording->seconds(span.end)}};
}

void printPlaces(const QJsonArray& places, const QString& name, const QStringList& keys, const Arguments& arguments)
{
    if (arguments.has("json")) {
        print(QJsonObject{{name, places}});
        return;
    }
    const QStringList columns = QStringList{"filename", "onset", "offset"} + keys;
    print(columns.join('\t'));
    for (const QJsonValue place : places) {
        QStringList cells;
        for (const QString& key : columns) {
            const QJsonValue value = place[key];
            cells.append(value.isDouble() ? QString::number(value.toDouble(), 'f', 4) : textCell(value.toString()));
        }
        print(joinRow(cells, '\t').chopped(1));
    }
}

} // namespace earmark
