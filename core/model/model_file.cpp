#include "model/model_file.h"

#include "base/error.h"
#include "model/safetensors.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace earmark {
namespace {

QByteArray checksumOf(const Weights& weights)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const auto& [name, array] : weights)
        hash.addData(QByteArrayView(reinterpret_cast<const char*>(array.values.data()),
                                    static_cast<qsizetype>(array.values.size() * sizeof(float))));
    return hash.result().toHex();
}

QJsonObject frontEndOf(const Architecture& architecture)
{
    QJsonObject frontEnd{{"sample_rate", architecture.sampleRate},
                         {"window_length", architecture.windowLength},
                         {"frame_rate", architecture.frameRate},
                         {"chunk_frames", architecture.chunkFrames}};
    if (architecture.frontEnd == FrontEndKind::LogMel)
        frontEnd["mel_bands"] = architecture.frameValues;
    return frontEnd;
}

QString textOf(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QJsonObject objectIn(const QJsonValue& text)
{
    return QJsonDocument::fromJson(text.toString().toUtf8()).object();
}

QJsonObject audioToJson(const QMap<QByteArray, SampleSpans>& audio)
{
    QJsonObject object;
    for (const auto& [fingerprint, spans] : audio.asKeyValueRange()) {
        QJsonArray list;
        for (const SampleSpan& span : spans)
            list.append(QJsonArray{qint64{span.start}, qint64{span.end}});
        object[QString::fromLatin1(fingerprint)] = list;
    }
    return object;
}

QMap<QByteArray, SampleSpans> audioFromJson(const QJsonObject& object)
{
    QMap<QByteArray, SampleSpans> audio;
    for (const QString& fingerprint : object.keys()) {
        std::vector<SampleSpan> spans;
        for (const auto span : object[fingerprint].toArray())
            spans.push_back({span.toArray().at(0).toInteger(), span.toArray().at(1).toInteger()});
        audio[fingerprint.toLatin1()] = SampleSpans(std::move(spans));
    }
    return audio;
}

QJsonObject pseudoLabelsToJson(const std::vector<PseudoLabel>& labels)
{
    QJsonArray rows;
    for (const PseudoLabel& label : labels)
        rows.append(QJsonArray{QString::fromLatin1(label.fingerprint), qint64{label.span.start}, qint64{label.span.end},
                               label.className, label.score});
    return {{"rows", rows}};
}

std::vector<PseudoLabel> pseudoLabelsFromJson(const QJsonObject& object)
{
    std::vector<PseudoLabel> labels;
    for (const auto value : object["rows"].toArray()) {
        const QJsonArray row = value.toArray();
        labels.push_back({row.at(0).toString().toLatin1(),
                          {row.at(1).toInteger(), row.at(2).toInteger()},
                          row.at(3).toString(),
                          row.at(4).toDouble()});
    }
    return labels;
}

ModelInfo infoFrom(const QJsonObject& metadata, const QString& path)
{
    const int version = metadata["earmark_format_version"].toString().toInt();
    if (version < 1)
        throw Error(path, QObject::tr("is a safetensors file, but not an Earmark model"));
    if (version > modelFormatVersion)
        throw Error(path, QObject::tr("was saved by a newer Earmark (model format %1; this version reads %2)")
                              .arg(version)
                              .arg(modelFormatVersion));

    const auto require = [&](bool isSound, const char* field) {
        if (!isSound)
            throw Error(path, QObject::tr("the model's “%1” is missing or damaged").arg(field));
    };
    const QJsonObject description = objectIn(metadata["earmark_model"]);
    const QString name = description["architecture"].toString();
    require(!name.isEmpty(), "architecture");
    if (!findArchitecture(name.toStdString()))
        throw Error(path, QObject::tr("holds a network that this version does not know: “%1”").arg(name));
    const double width = description["width"].toDouble();
    require(findArchitecture(name.toStdString(), 0, width).has_value(), "width");
    const auto architecture =
        findArchitecture(name.toStdString(), description["front_end"]["sample_rate"].toInt(), width);
    require(architecture && description["front_end"] == frontEndOf(*architecture), "front_end");

    ModelInfo info{.architecture = *architecture,
                   .classes = description["classes"].toVariant().toStringList(),
                   .postProcessing = {.medianFrames = description["median_frames"].toInt()},
                   .learnedFrom = audioFromJson(objectIn(metadata["earmark_learned_from"])),
                   .training = description["training"].toObject(),
                   .history = objectIn(metadata["earmark_history"])["stages"].toArray(),
                   .pseudoLabels = pseudoLabelsFromJson(objectIn(metadata["earmark_pseudo_labels"])),
                   .checksum = QByteArray::fromHex(description["weights_md5"].toString().toLatin1()).toHex()};
    require(!info.classes.isEmpty() && !info.classes.contains("") && info.classes.removeDuplicates() == 0, "classes");
    for (const auto threshold : description["thresholds"].toArray()) {
        require(threshold.toDouble() > 0 && threshold.toDouble() <= 1, "thresholds");
        info.postProcessing.thresholds.push_back(threshold.toDouble());
    }
    require(std::ssize(info.postProcessing.thresholds) == info.classes.size(), "thresholds");
    const int median = info.postProcessing.medianFrames;
    require(median % 2 == 1 && median <= longestMedianFrames, "median_frames");
    require(!info.checksum.isEmpty(), "weights_md5");
    if (const QJsonValue threshold = description["tag_threshold"]; !threshold.isNull()) {
        require(threshold.toDouble() > 0 && threshold.toDouble() <= 1, "tag_threshold");
        info.postProcessing.tagThreshold = threshold.toDouble();
    }
    return info;
}

} // namespace

QJsonObject toJson(const ModelInfo& info)
{
    const auto tagThreshold = info.postProcessing.tagThreshold;
    QJsonArray thresholds;
    for (const double threshold : info.postProcessing.thresholds)
        thresholds.append(threshold);
    return {{"architecture", QString::fromStdString(std::string(info.architecture.name))},
            {"width", info.architecture.width},
            {"front_end", frontEndOf(info.architecture)},
            {"classes", QJsonArray::fromStringList(info.classes)},
            {"thresholds", thresholds},
            {"median_frames", info.postProcessing.medianFrames},
            {"tag_threshold", tagThreshold ? QJsonValue(*tagThreshold) : QJsonValue()},
            {"training", info.training},
            {"weights_md5", QString::fromLatin1(info.checksum)}};
}

ModelInfo readModelInfo(const QString& path)
{
    return infoFrom(SafetensorsReader(path).metadata(), path);
}

Model readModel(const QString& path)
{
    SafetensorsReader reader(path);
    Model model{infoFrom(reader.metadata(), path), reader.weights()};
    if (checksumOf(model.weights) != model.info.checksum)
        throw Error(path, QObject::tr("the model's weights are damaged (their checksum is wrong)"));
    return model;
}

void writeModel(const Model& model, const QString& path)
{
    ModelInfo info = model.info;
    info.checksum = checksumOf(model.weights);
    writeSafetensors(path,
                     {{"earmark_format_version", QString::number(modelFormatVersion)},
                      {"earmark_model", textOf(toJson(info))},
                      {"earmark_learned_from", textOf(audioToJson(info.learnedFrom))},
                      {"earmark_history", textOf({{"stages", info.history}})},
                      {"earmark_pseudo_labels", textOf(pseudoLabelsToJson(info.pseudoLabels))}},
                     model.weights);
}

} // namespace earmark
