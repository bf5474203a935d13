#include "model/model_file.h"

#include "base/disk_cache.h"
#include "base/error.h"
#include "base/limits.h"
#include "model/safetensors.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace earmark {
namespace {

constexpr std::string_view pretrainedPrefix = "pretrained.";
constexpr int widestEmbedding = 4096;
constexpr int lowestFrameRate = 5;
constexpr int highestFrameRate = 1000;
constexpr int lowestSampleRate = 100;
constexpr int highestSampleRate = 2'000'000;
constexpr int longestWindow = 1 << 16;

QJsonObject frontEndOf(const Architecture& architecture)
{
    QJsonObject frontEnd{{"sample_rate", architecture.sampleRate},
                         {"window_length", architecture.windowLength},
                         {"frame_rate", architecture.frameRate},
                         {"chunk_frames", architecture.chunkFrames}};
    if (architecture.frontEnd == FrontEndKind::LogMel)
        frontEnd["mel_bands"] = architecture.frameValues;
    if (architecture.frontEnd == FrontEndKind::FittedMel) {
        frontEnd["mel_bands"] = fittedBands;
        frontEnd["lowest_hertz"] = architecture.lowestHertz;
        frontEnd["highest_hertz"] = architecture.highestHertz;
        frontEnd["embedding_values"] = architecture.embeddingValues();
    }
    return frontEnd;
}

/// Not set if its values make no sense.
std::optional<Architecture> withFrontEnd(Architecture architecture, const QJsonObject& frontEnd)
{
    if (architecture.frontEnd != FrontEndKind::FittedMel)
        return findArchitecture(architecture.name, frontEnd["sample_rate"].toInt(), architecture.width);
    bool isSound = true;
    const auto within = [&](const char* key, int lowest, int highest) {
        const int value = frontEnd[key].toInt(-1);
        isSound = isSound && value >= lowest && value <= highest;
        return isSound ? value : lowest;
    };
    const int rate = architecture.sampleRate = within("sample_rate", lowestSampleRate, highestSampleRate);
    architecture.windowLength = within("window_length", 2, longestWindow);
    architecture.frameRate =
        within("frame_rate", lowestFrameRate, std::min(highestFrameRate, rate / fittedSpectraPerFrame));
    architecture.lowestHertz = within("lowest_hertz", 0, rate / 2);
    architecture.highestHertz = within("highest_hertz", architecture.lowestHertz + 1, rate / 2);
    architecture.frameValues = fittedValues + within("embedding_values", 0, widestEmbedding);
    return isSound ? std::optional(architecture) : std::nullopt;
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

/// Not set if it is damaged. Read as empty, it would let the model be tested on what it has learned.
std::optional<QMap<QByteArray, SampleSpans>> audioFromJson(const QJsonValue& text)
{
    const QJsonDocument document = QJsonDocument::fromJson(text.toString().toUtf8());
    if (!document.isObject())
        return std::nullopt;
    const QJsonObject object = document.object();
    QMap<QByteArray, SampleSpans> audio;
    for (const QString& fingerprint : object.keys()) {
        std::vector<SampleSpan> spans;
        for (const auto span : object[fingerprint].toArray())
            spans.push_back({span.toArray().at(0).toInteger(), span.toArray().at(1).toInteger()});
        if (!std::ranges::all_of(spans, isPossible))
            return std::nullopt;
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
        withFrontEnd(*findArchitecture(name.toStdString(), 0, width), description["front_end"].toObject());
    require(architecture && description["front_end"] == frontEndOf(*architecture), "front_end");

    if (description["classes"].toArray().size() > mostClasses)
        throw Error(path, QObject::tr("a model holds at most %1 classes").arg(mostClasses));
    const auto learnedFrom = audioFromJson(metadata["earmark_learned_from"]);
    require(learnedFrom.has_value(), "earmark_learned_from");

    ModelInfo info{.architecture = *architecture,
                   .classes = description["classes"].toVariant().toStringList(),
                   .postProcessing = {.medianFrames = description["median_frames"].toInt()},
                   .learnedFrom = *learnedFrom,
                   .training = description["training"].toObject(),
                   .history = objectIn(metadata["earmark_history"])["stages"].toArray(),
                   .pseudoLabels = pseudoLabelsFromJson(objectIn(metadata["earmark_pseudo_labels"])),
                   .checksum = QByteArray::fromHex(description["weights_md5"].toString().toLatin1()).toHex(),
                   .encoderChecksum = QByteArray::fromHex(description["encoder_md5"].toString().toLatin1()).toHex()};
    if (const QString before = description["updated_from"].toString(); !before.isEmpty())
        info.updatedFrom = QDir::cleanPath(QFileInfo(path).absoluteDir().absoluteFilePath(before));
    for (const auto digest : objectIn(metadata["earmark_label_digests"])["digests"].toArray())
        info.labelDigests.push_back(static_cast<std::uint32_t>(digest.toInteger()));
    std::ranges::sort(info.labelDigests);
    require(std::ranges::all_of(info.pseudoLabels, isPossible, &PseudoLabel::span), "earmark_pseudo_labels");
    require(!info.encoderChecksum.isEmpty(), "encoder_md5");
    require(!info.classes.isEmpty() && !info.classes.contains("") && info.classes.removeDuplicates() == 0, "classes");
    for (const auto threshold : description["thresholds"].toArray()) {
        require(threshold.toDouble() > 0 && threshold.toDouble() <= 1, "thresholds");
        info.postProcessing.thresholds.push_back(threshold.toDouble());
    }
    require(std::ssize(info.postProcessing.thresholds) == info.classes.size(), "thresholds");
    const int median = info.postProcessing.medianFrames;
    require(median % 2 == 1 && median <= longestMedianFrames, "median_frames");
    for (const auto frames : description["box_frames"].toArray()) {
        require(frames.toInt() > 0 && frames.toInt() <= longestBoxFrames && median == 1, "box_frames");
        info.postProcessing.boxFrames.push_back(frames.toInt());
    }
    require(info.postProcessing.boxFrames.empty() || std::ssize(info.postProcessing.boxFrames) == info.classes.size(),
            "box_frames");
    require(!info.checksum.isEmpty(), "weights_md5");
    if (const QJsonValue threshold = description["tag_threshold"]; !threshold.isNull()) {
        require(threshold.toDouble() > 0 && threshold.toDouble() <= 1, "tag_threshold");
        info.postProcessing.tagThreshold = threshold.toDouble();
    }
    return info;
}

} // namespace

QByteArray checksumOf(const Weights& weights)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const auto& [name, array] : weights)
        hash.addData(bytesOf(array.values));
    return hash.result().toHex();
}

QJsonObject toJson(const ModelInfo& info)
{
    const auto tagThreshold = info.postProcessing.tagThreshold;
    QJsonArray thresholds;
    for (const double threshold : info.postProcessing.thresholds)
        thresholds.append(threshold);
    QJsonArray boxFrames;
    std::ranges::copy(info.postProcessing.boxFrames, std::back_inserter(boxFrames));
    return {{"architecture", QString::fromStdString(std::string(info.architecture.name))},
            {"width", info.architecture.width},
            {"front_end", frontEndOf(info.architecture)},
            {"classes", QJsonArray::fromStringList(info.classes)},
            {"thresholds", thresholds},
            {"median_frames", info.postProcessing.medianFrames},
            {"box_frames", boxFrames},
            {"tag_threshold", tagThreshold ? QJsonValue(*tagThreshold) : QJsonValue()},
            {"training", info.training},
            {"encoder_md5", QString::fromLatin1(info.encoderChecksum)},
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
    for (auto next = model.weights.lower_bound(std::string(pretrainedPrefix));
         next != model.weights.end() && next->first.starts_with(pretrainedPrefix); next = model.weights.erase(next))
        model.pretrained[next->first.substr(pretrainedPrefix.size())] = std::move(next->second);
    return model;
}

void writeModel(const Model& model, const QString& path)
{
    ModelInfo info = model.info;
    Weights all = model.weights;
    for (const auto& [name, array] : model.pretrained)
        all[std::string(pretrainedPrefix) + name] = array;
    info.checksum = checksumOf(all);
    QCryptographicHash encoder(QCryptographicHash::Md5);
    encoder.addData(textOf(frontEndOf(info.architecture)).toUtf8());
    for (const auto& [name, array] : all) {
        if (isOfEncoder(name) || name.starts_with(pretrainedPrefix))
            encoder.addData(bytesOf(array.values));
    }
    info.encoderChecksum = encoder.result().toHex();

    QJsonObject description = toJson(info);
    if (!info.updatedFrom.isEmpty())
        description["updated_from"] = QFileInfo(path).absoluteDir().relativeFilePath(info.updatedFrom);
    QJsonArray digests;
    for (const qint64 digest : info.labelDigests)
        digests.append(digest);
    writeSafetensors(path,
                     {{"earmark_format_version", QString::number(modelFormatVersion)},
                      {"earmark_model", textOf(description)},
                      {"earmark_label_digests", textOf({{"digests", digests}})},
                      {"earmark_learned_from", textOf(audioToJson(info.learnedFrom))},
                      {"earmark_history", textOf({{"stages", info.history}})},
                      {"earmark_pseudo_labels", textOf(pseudoLabelsToJson(info.pseudoLabels))}},
                     all);
}

} // namespace earmark
