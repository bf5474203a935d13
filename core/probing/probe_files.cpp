#include "probing/probe_files.h"

#include "base/error.h"
#include "base/files.h"
#include "language/late_translation.h"
#include "model/safetensors.h"
#include "workflows/output_paths.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace earmark {
namespace {

const QString frameKind = "frame_probe";
const QString networkKind = "network_probe";
const QString noEventName = QT_TRANSLATE_NOOP("QObject", "No event");

/// A float holds whole numbers only up to 2^24, so a frame's number is kept as its second and its place in that.
enum FrameColumn { RecordingColumn, SecondColumn, PlaceColumn, LabelColumn, FoundColumn, FrameColumnCount };

std::string nameOf(std::size_t layerNumber, std::size_t direction, const std::string& ending = {})
{
    return "layer" + std::to_string(layerNumber) + (direction == 0 ? ".forward" : ".backward") + ending;
}

WeightArray toArray(FrameMatrix<float> matrix)
{
    return {{matrix.frames(), matrix.width}, std::move(matrix.values)};
}

void write(const QString& path, const QString& kind, const QJsonObject& about, const Weights& arrays)
{
    writeSafetensors(path, {{kind, QString::fromUtf8(QJsonDocument(about).toJson(QJsonDocument::Compact))}}, arrays);
}

class ProbeReader {
public:
    ProbeReader(const QString& path, const QString& kind) : m_path(path)
    {
        SafetensorsReader reader(path);
        m_about = QJsonDocument::fromJson(reader.metadata().value(kind).toString().toUtf8()).object();
        require(about("frame_rate").toInt() > 0);
        m_arrays = reader.weights();
    }

    void require(bool isSound) const
    {
        if (!isSound)
            throw Error(m_path, QObject::tr("is not a probe of this kind, or is damaged"));
    }

    QJsonValue about(const QString& key) const { return m_about[key]; }
    bool has(const std::string& name) const { return m_arrays.contains(name); }

    // These are empty if the file lacks them.
    std::vector<float> takeValues(const std::string& name) { return std::move(m_arrays[name].values); }
    FrameMatrix<float> takeMatrix(const std::string& name)
    {
        const auto& shape = m_arrays[name].shape;
        FrameMatrix<float> matrix(0, shape.size() == 2 ? static_cast<int>(shape[1]) : 0);
        matrix.values = takeValues(name);
        return matrix;
    }

private:
    QString m_path;
    QJsonObject m_about;
    Weights m_arrays;
};

} // namespace

void requireProbeOutput(const QString& path)
{
    if (const QFileInfo file(path); file.isFile() && file.size() > 0) {
        const auto kinds = kindOfFile(path) == FileKind::Model ? SafetensorsReader(path).metadata() : QJsonObject();
        if (!kinds.contains(frameKind) && !kinds.contains(networkKind))
            throw Error(path, QObject::tr("exists and is not a probe, so it will not be replaced"));
    }
    requireWritable(path);
}

void writeProbe(FrameProbe probe, const QString& path)
{
    const FrameSample& sample = probe.sample;
    QJsonArray classes;
    for (const SampledClass& one : sample.classes)
        classes.append(QJsonObject{{"id", qint64{one.id}},
                                   {"name", one.id == 0 ? noEventName : one.name},
                                   {"chosen", one.isChosen},
                                   {"auc", one.auc ? QJsonValue(*one.auc) : QJsonValue()}});
    QJsonArray recordings;
    for (const SampledRecording& one : sample.recordings)
        recordings.append(QJsonObject{{"id", qint64{one.id}}, {"name", one.name}, {"group", one.group}});

    FrameMatrix<float> frames(0, FrameColumnCount);
    for (std::size_t row = 0; row < sample.frames.size(); ++row) {
        const SampledFrame& one = sample.frames[row];
        const std::array<std::int64_t, FrameColumnCount> fields{
            one.recording, one.frame / sample.frameRate, one.frame % sample.frameRate, one.label, probe.found[row]};
        frames.values.insert(frames.values.end(), fields.begin(), fields.end());
    }
    Weights arrays{{"frames", toArray(std::move(frames))}};
    QJsonArray layers;
    for (LayerOutputs& layer : probe.layers) {
        layers.append(layer.number);
        arrays[nameOf(layer.number, 0)] = toArray(std::move(layer.forward));
        if (layer.backward.width > 0)
            arrays[nameOf(layer.number, 1)] = toArray(std::move(layer.backward));
    }
    write(path, frameKind,
          {{"classes", classes},
           {"recordings", recordings},
           {"frame_rate", sample.frameRate},
           {"overlaps", overlapRuleNames().at(static_cast<int>(sample.overlaps))},
           {"layer_count", probe.layerCount},
           {"layers", layers}},
          arrays);
}

FrameProbe readFrameProbe(const QString& path)
{
    ProbeReader file(path, frameKind);
    FrameProbe probe{.layerCount = file.about("layer_count").toInt()};
    FrameSample& sample = probe.sample;
    sample.frameRate = file.about("frame_rate").toInt();
    const auto rule = overlapRuleNames().indexOf(file.about("overlaps").toString());
    file.require(rule >= 0);
    sample.overlaps = static_cast<OverlapRule>(rule);
    for (const QJsonValue one : file.about("classes").toArray())
        sample.classes.push_back(
            {one["id"].toInteger(), one["id"] == 0 ? translateStored(noEventName) : one["name"].toString(),
             one["chosen"].toBool(), one["auc"].isDouble() ? std::optional(one["auc"].toDouble()) : std::nullopt});
    for (const QJsonValue one : file.about("recordings").toArray())
        sample.recordings.push_back({one["id"].toInteger(), one["name"].toString(), one["group"].toInt()});

    const auto frames = file.takeMatrix("frames");
    file.require(frames.width == FrameColumnCount);
    for (std::int64_t row = 0; row < frames.frames(); ++row) {
        const auto below = [&](FrameColumn column, std::size_t limit) {
            file.require(frames.at(row, column) >= 0 && frames.at(row, column) < static_cast<double>(limit));
            return static_cast<int>(frames.at(row, column));
        };
        const std::int64_t second = below(SecondColumn, std::numeric_limits<int>::max());
        sample.frames.push_back({below(RecordingColumn, sample.recordings.size()),
                                 second * sample.frameRate + below(PlaceColumn, sample.frameRate),
                                 below(LabelColumn, sample.classes.size())});
        probe.found.push_back(below(FoundColumn, sample.classes.size()));
    }
    for (const QJsonValue one : file.about("layers").toArray()) {
        const int number = one.toInt();
        const LayerOutputs& layer = probe.layers.emplace_back(
            LayerOutputs{number, file.takeMatrix(nameOf(number, 0)), file.takeMatrix(nameOf(number, 1))});
        file.require(layer.forward.frames() == frames.frames() &&
                     (layer.backward.width == 0 || layer.backward.frames() == frames.frames()));
    }
    file.require(!probe.layers.empty() && !sample.classes.empty());
    return probe;
}

void writeProbe(NetworkProbe probe, const QString& path)
{
    Weights arrays;
    const auto add = [&](const std::string& name, const std::vector<float>& values) {
        if (!values.empty())
            arrays[name] = {{std::ssize(values)}, values};
    };
    for (std::size_t layer = 0; layer < probe.layers.size(); ++layer) {
        for (std::size_t direction = 0; direction < probe.layers[layer].size(); ++direction) {
            const StepCurves& curves = probe.layers[layer][direction];
            add(nameOf(layer + 1, direction, ".gradient"), curves.gradient);
            add(nameOf(layer + 1, direction, ".cell_change"), curves.cellChange);
            add(nameOf(layer + 1, direction, ".reach"), curves.reach);
        }
    }
    if (probe.filters.frames() > 0)
        arrays["filters"] = toArray(std::move(probe.filters));
    write(path, networkKind,
          {{"chunks", probe.chunks}, {"frame_rate", probe.frameRate}, {"sample_rate", probe.sampleRate}}, arrays);
}

NetworkProbe readNetworkProbe(const QString& path)
{
    ProbeReader file(path, networkKind);
    NetworkProbe probe{file.about("chunks").toInt(),
                       {},
                       file.about("frame_rate").toInt(),
                       file.about("sample_rate").toInt(),
                       file.takeMatrix("filters")};
    for (std::size_t layer = 1; file.has(nameOf(layer, 0, ".gradient")); ++layer) {
        auto& directions = probe.layers.emplace_back();
        for (std::size_t direction = 0; direction < 2 && file.has(nameOf(layer, direction, ".gradient")); ++direction)
            directions.push_back({file.takeValues(nameOf(layer, direction, ".gradient")),
                                  file.takeValues(nameOf(layer, direction, ".cell_change")),
                                  file.takeValues(nameOf(layer, direction, ".reach"))});
    }
    return probe;
}

} // namespace earmark
