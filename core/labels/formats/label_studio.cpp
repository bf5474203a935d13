#include "labels/file_names.h"
#include "labels/formats/label_format.h"
#include "labels/table_builder.h"
#include "labels/text/event_table.h"
#include "labels/text/json.h"
#include "labels/text/name_fields.h"

#include <QObject>
#include <QRegularExpression>
#include <QUrl>

// A task is a recording. Each of its annotations has results: regions with labels, choices for the whole recording,
// and further results that share a region's id.

namespace earmark {
namespace {

QString audioName(const QJsonValue& task)
{
    const QJsonValue data = task["data"];
    QString url = data["audio"].toString(data["url"].toString());
    const QJsonObject members = data.toObject();
    for (const QJsonValue member : members) {
        if (url.isEmpty() && hasExtension(pathFromUrl(member.toString())))
            url = member.toString();
    }
    static const QRegularExpression localFile(R"(/data/local-files/?\?d=([^&]*))");
    static const QRegularExpression upload(R"((?:^|/data/)upload/(?:\d+/)?(?:[0-9a-f]{8}-)?([^/]+)$)");
    if (url.isEmpty() && task["file_upload"].isString())
        url = "upload/" + task["file_upload"].toString();
    if (const auto match = localFile.match(url); match.hasMatch())
        return tidyName(u'/' + QUrl::fromPercentEncoding(match.captured(1).toUtf8()));
    if (const auto match = upload.match(url); match.hasMatch())
        return tidyName(QUrl::fromPercentEncoding(match.captured(1).toUtf8()));
    return tidyName(pathFromUrl(url));
}

/// Label Studio has a list of strings in most places, and a single one in some.
QStringList textsOf(const QJsonValue& value)
{
    return value.toVariant().toStringList();
}

QJsonArray annotationsOf(const QJsonValue& task)
{
    const QJsonArray annotations = task["annotations"].toArray();
    return annotations.isEmpty() ? task["completions"].toArray() : annotations;
}

bool isRegion(const QJsonValue& result)
{
    return !result["value"]["start"].isUndefined() || result["type"] == "labels";
}

/// An event for each of the region's labels.
void readRegion(const QList<QJsonValue>& results, const QString& place, FileLabels& file, TableBuilder& builder)
{
    const QJsonValue region = results.front()["value"];
    if (!region["startOffset"].isUndefined() || region["text"].isString()) {
        builder.passOver(QObject::tr("results that are not about the audio"), results.size());
        return;
    }
    TimedLabel label{requireTimes(requiredNumber(region, "start", place), requiredNumber(region, "end", place), place)};
    label.channel = asChannel(optionalNumber(region, "channel").value_or(-1));
    label.score = asScore(optionalNumber(results.front(), "score").value_or(-1));
    QStringList classes;
    for (const QJsonValue& result : results) {
        const QJsonValue value = result["value"];
        classes += textsOf(value["labels"]);
        for (const QString& text :
             textsOf(result["meta"]["text"]) + textsOf(value["text"]) + textsOf(value["choices"])) {
            if (!label.note.contains(text))
                addToNote(label, text);
        }
        if (&result != &results.front() && value["labels"].isUndefined())
            builder.passOver(QObject::tr("further results of a region; their text is its note"));
    }
    for (const QString& className : classes.isEmpty() ? QStringList{QString()} : classes) {
        label.className = tidyName(className);
        file.labels.push_back(label);
    }
}

void readResults(const QJsonValue& annotation, const QString& place, FileLabels& file, TableBuilder& builder)
{
    if (!annotation["result"].isArray())
        throw Error(place, QObject::tr("\"result\" is missing or not a list"));
    std::vector<QList<QJsonValue>> regions;
    QHash<QString, std::size_t> regionIndices;
    const QJsonArray results = annotation["result"].toArray();
    for (const QJsonValue result : results) {
        if (!file.duration)
            file.duration = asDuration(optionalNumber(result, "original_length").value_or(0));
        if (isRegion(result)) {
            const QString id = result["id"].toString();
            const std::size_t index = id.isEmpty() ? regions.size() : regionIndices.value(id, regions.size());
            regionIndices.insert(id, index);
            regions.resize(std::max(regions.size(), index + 1));
            regions[index].append(result);
        } else if (result["type"] == "choices") {
            for (const QString& choice : textsOf(result["value"]["choices"]))
                addTag(file, tidyName(choice));
        } else {
            builder.passOver(QObject::tr("results that are neither a region nor a choice"));
        }
    }
    for (std::size_t index = 0; index < regions.size(); ++index)
        readRegion(regions[index], QObject::tr("%1, region %2").arg(place).arg(index + 1), file, builder);
}

void readTask(const QJsonValue& task, const QString& place, bool takesPredictions, TableBuilder& builder)
{
    const auto passOver = [&](const QJsonArray& list, const QString& reason) {
        for (const QJsonValue item : list)
            builder.passOver(reason, item["result"].toArray().size());
    };
    passOver(task["drafts"].toArray(), QObject::tr("results in drafts"));
    if (!takesPredictions)
        passOver(task["predictions"].toArray(), QObject::tr("results in predictions"));
    bool isDone = false;
    const QJsonArray annotations = takesPredictions ? task["predictions"].toArray() : annotationsOf(task);
    for (const QJsonValue annotation : annotations) {
        if (annotation["was_cancelled"].toBool() || annotation["skipped"].toBool()) {
            passOver({annotation}, QObject::tr("results in skipped annotations"));
            continue;
        }
        isDone = true;
        FileLabels& file = builder.file(audioName(task));
        if (builder.files().size() > 1 && (file.fileName.isEmpty() || builder.files().front().fileName.isEmpty()))
            throw Error(place, QObject::tr("this task or one before it names no audio in its \"data\""));
        readResults(annotation, place, file, builder);
    }
    // Such a recording is not listed, because it would look checked and empty.
    if (!isDone)
        builder.passOver(QObject::tr("tasks that have not been done"));
}

std::optional<LabelTable> read(const QString& text)
{
    if (!looksLikeJson(text))
        return std::nullopt;
    const QJsonDocument document = parseJson(text);
    const QJsonArray tasks = document.isArray() ? document.array() : QJsonArray{document.object()};
    const auto anyTask = [&](bool (*test)(const QJsonValue&)) { return std::any_of(tasks.begin(), tasks.end(), test); };
    if (anyTask(
            [](const QJsonValue& task) { return !task["annotation_id"].isUndefined() && !task["data"].isObject(); }))
        throw Error(QObject::tr("this is Label Studio's JSON-MIN; export it as JSON"));
    const auto isTask = [](const QJsonValue& task) {
        return task["data"].isObject() || annotationsOf(task).at(0)["result"].isArray();
    };
    if (!tasks.isEmpty() && !anyTask(isTask))
        return std::nullopt;

    const bool isPrediction = !anyTask([](const QJsonValue& task) { return !annotationsOf(task).isEmpty(); }) &&
                              anyTask([](const QJsonValue& task) { return !task["predictions"].toArray().isEmpty(); });
    TableBuilder builder;
    for (qsizetype index = 0; index < tasks.size(); ++index)
        readTask(tasks[index], QObject::tr("task %1").arg(index + 1), isPrediction, builder);
    LabelTable table = builder.finish();
    table.isPrediction = isPrediction;
    forgetDefaultChannel(table);
    shortenForeignPaths(table);
    return table;
}

QJsonArray resultsOf(const FileLabels& file, QStringList& losses)
{
    QJsonArray results;
    const auto resultOf = [&](const char* type, const char* control, const QJsonObject& value) {
        QJsonObject result{{"id", QString("r%1").arg(results.size() + 1)},
                           {"type", type},
                           {"from_name", control},
                           {"to_name", "audio"},
                           {"value", value}};
        if (file.duration)
            result["original_length"] = *file.duration;
        return result;
    };
    for (const TimedLabel& label : file.labels) {
        const QString className = writableName(label.className, losses);
        QJsonObject value{{"start", label.time.start},
                          {"end", label.time.end},
                          {"labels", className.isEmpty() ? QJsonArray() : QJsonArray{className}}};
        if (label.channel)
            value["channel"] = *label.channel;
        QJsonObject result = resultOf("labels", "label", value);
        if (label.score)
            result["score"] = *label.score;
        if (!label.note.isEmpty())
            result["meta"] = QJsonObject{{"text", QJsonArray{label.note}}};
        results.append(result);
    }
    QJsonArray choices;
    for (const QString& tag : file.tags)
        choices.append(writableName(tag, losses));
    if (!choices.isEmpty())
        results.append(resultOf("choices", "tags", {{"choices", choices}}));
    return results;
}

QString write(const LabelTable& table, QStringList& losses)
{
    if (!namesItsFiles(table))
        addLoss(losses, QObject::tr("The labels name no recording, so the task has no audio."));
    QJsonArray tasks;
    for (const FileLabels& file : table.files) {
        const QJsonObject annotation{{"result", resultsOf(file, losses)}};
        tasks.append(QJsonObject{{"data", QJsonObject{{"audio", writableName(file.fileName, losses)}}},
                                 {table.isPrediction ? "predictions" : "annotations", QJsonArray{annotation}}});
    }
    return QString::fromUtf8(QJsonDocument(tasks).toJson());
}

} // namespace

extern const LabelFormat labelStudioFormat{.name = "label-studio",
                                           .read = read,
                                           .write = write,
                                           .holds = HoldsNotes | HoldsChannels | HoldsScores | HoldsTags,
                                           .needsNames = true,
                                           .hasSignature = true};

} // namespace earmark
