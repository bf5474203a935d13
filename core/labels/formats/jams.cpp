#include "base/error.h"
#include "labels/file_names.h"
#include "labels/formats/label_format.h"
#include "labels/table_builder.h"
#include "labels/text/json.h"
#include "labels/text/name_fields.h"
#include "labels/text/numbers.h"

#include <QObject>

// An annotation lists observations, each with a time, a duration, a value and a confidence. JAMS has no tags, so they
// are observations over the whole recording, in an annotation whose sandbox says so.

namespace earmark {
namespace {

constexpr QLatin1String tagScope("recording");
constexpr QLatin1String detectorSource("program");

void readObservation(const QJsonValue& observation, bool isTag, const QString& place, TableBuilder& builder)
{
    const QJsonValue value = observation["value"];
    // Scaper's value describes how the sound was mixed in.
    const QJsonValue name = value.isObject() ? value["label"] : value;
    if (value["role"] == "background") {
        builder.passOver(QObject::tr("backgrounds of a Scaper soundscape"));
    } else if (!name.isString() && !value.isNull() && !value.isUndefined()) {
        builder.passOver(QObject::tr("observations whose value is a measurement, not a class"));
    } else if (isTag) {
        addTag(builder.file({}), tidyName(name.toString()));
    } else {
        const double start = requiredNumber(observation, "time", place);
        const double length = observation["duration"].isNull() ? 0 : requiredNumber(observation, "duration", place);
        builder.file({}).labels.push_back(
            {.time = requireTimes(start, start + length, place),
             .className = tidyName(name.toString()),
             .score =
                 value.isObject() ? std::nullopt : asScore(optionalNumber(observation, "confidence").value_or(-1))});
    }
}

QString audioName(const QJsonValue& metadata, const QJsonValue& scaper)
{
    if (const QString name = metadata["identifiers"]["filename"].toString(); !name.isEmpty())
        return tidyName(name);
    // Scaper's path is relative to wherever it ran.
    const QString path = scaper["audio_path"].toString(scaper["soundscape_audio_path"].toString());
    if (!path.isEmpty())
        return tidyName(downwardPath(path).section(u'/', -1));
    const QString title = tidyName(metadata["title"].toString());
    return hasExtension(title) ? title : QString();
}

std::optional<LabelTable> read(const QString& text)
{
    if (!looksLikeJson(text) || !(text.contains(u"\"file_metadata\"") || text.contains(u"\"namespace\"")))
        return std::nullopt;
    const QJsonDocument document = parseJson(text);
    const QJsonValue metadata = document["file_metadata"];
    if (!metadata.isObject() && !document["annotations"][0]["namespace"].isString())
        return std::nullopt;
    if (!document["annotations"].isArray())
        throw Error(QObject::tr("\"annotations\" is missing or not a list"));

    TableBuilder builder;
    QJsonValue scaper;
    const QJsonArray annotations = document["annotations"].toArray();
    bool isByProgram = !annotations.isEmpty();
    for (int number = 0; const QJsonValue annotation : annotations) {
        const QString place = QObject::tr("annotation %1").arg(++number);
        const QJsonValue data = annotation["data"];
        if (!data.isArray() && !data["time"].isArray())
            throw Error(place, QObject::tr("\"data\" is missing or not a list"));
        builder.passOver(QObject::tr("observations of a dense curve"), data["time"].toArray().size());
        const bool isTag = annotation["sandbox"]["scope"] == tagScope;
        const QJsonArray observations = data.toArray();
        for (qsizetype index = 0; index < observations.size(); ++index)
            readObservation(observations[index], isTag, QObject::tr("%1, observation %2").arg(place).arg(index + 1),
                            builder);
        if (annotation["sandbox"]["scaper"].isObject())
            scaper = annotation["sandbox"]["scaper"];
        isByProgram = isByProgram && annotation["annotation_metadata"]["data_source"] == detectorSource;
    }
    FileLabels& file = builder.file({});
    file.fileName = audioName(metadata, std::as_const(scaper));
    file.duration = asDuration(optionalNumber(metadata, "duration").value_or(0));
    if (const int rate = std::as_const(scaper)["sr"].toInt(document["sandbox"]["sample_rate"].toInt()); rate > 0)
        file.sampleRate = rate;
    LabelTable table = builder.finish();
    table.isPrediction = isByProgram;
    shortenForeignPaths(table);
    return table;
}

QJsonObject observationOf(const TimedLabel& label, QStringList& losses)
{
    return {{"time", label.time.start},
            {"duration", label.time.length()},
            {"value", writableName(label.className, losses)},
            {"confidence", label.score ? QJsonValue(*label.score) : QJsonValue()}};
}

QString write(const LabelTable& table, QStringList& losses)
{
    const FileLabels& file = table.files.front();
    const double duration = assumedDuration(file, losses);
    QJsonArray annotations;
    const auto addAnnotation = [&](const QJsonArray& observations, const QJsonObject& sandbox) {
        const QJsonObject metadata{{"annotation_tools", "Earmark"},
                                   {"data_source", table.isPrediction ? QString(detectorSource) : QString()}};
        annotations.append(QJsonObject{{"namespace", "tag_open"},
                                       {"time", 0},
                                       {"duration", duration},
                                       {"annotation_metadata", metadata},
                                       {"data", observations},
                                       {"sandbox", sandbox}});
    };
    QJsonArray events;
    for (const TimedLabel& label : file.labels)
        events.append(observationOf(label, losses));
    addAnnotation(events, {});
    QJsonArray tags;
    for (const QString& tag : file.tags)
        tags.append(observationOf({{0, duration}, tag}, losses));
    if (!tags.isEmpty())
        addAnnotation(tags, {{"scope", tagScope}});

    const QJsonObject metadata{{"duration", duration},
                               {"identifiers", QJsonObject{{"filename", writableName(file.fileName, losses)}}},
                               {"jams_version", "0.3.4"}};
    const QJsonObject sandbox = file.sampleRate ? QJsonObject{{"sample_rate", *file.sampleRate}} : QJsonObject();
    const QJsonObject root{{"annotations", annotations}, {"file_metadata", metadata}, {"sandbox", sandbox}};
    return QString::fromUtf8(QJsonDocument(root).toJson());
}

} // namespace

extern const LabelFormat jamsFormat{.name = "jams",
                                    .read = read,
                                    .write = write,
                                    .holds = HoldsScores | HoldsTags,
                                    .perRecordingExtension = "jams",
                                    .hasSignature = true};

} // namespace earmark
