#include "model/safetensors.h"

#include "base/error.h"
#include "base/files.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

namespace earmark {
namespace {

static_assert(QSysInfo::ByteOrder == QSysInfo::LittleEndian, "tensors are copied as they lie in memory");

constexpr qint64 sizeFieldBytes = 8;
constexpr qint64 valueBytes = sizeof(float);
constexpr qint64 maximumHeaderBytes = 100'000'000; // The format's own limit
constexpr qint64 maximumFileBytes = qint64{4} << 30;
constexpr std::size_t mostDimensions = 8;
const QString metadataKey = "__metadata__";

/// Not set if no tensor of floats could have this shape.
std::optional<qint64> bytesOfShape(const std::vector<std::int64_t>& shape)
{
    if (shape.size() > mostDimensions)
        return std::nullopt;
    // The other extents of an empty tensor are held to the limit too.
    qint64 bytes = valueBytes;
    for (const qint64 extent : shape) {
        if (extent < 0 || extent > maximumFileBytes / bytes)
            return std::nullopt;
        bytes *= std::max<qint64>(1, extent);
    }
    return std::ranges::contains(shape, 0) ? 0 : bytes;
}

} // namespace

void writeSafetensors(const QString& path, const QJsonObject& metadata, const Weights& weights)
{
    QJsonObject header{{metadataKey, metadata}};
    QByteArray data;
    for (const auto& [name, array] : weights) {
        QJsonArray shape;
        for (const qint64 extent : array.shape)
            shape.append(extent);
        const qint64 start = data.size();
        data.append(reinterpret_cast<const char*>(array.values.data()), std::ssize(array.values) * valueBytes);
        header[QString::fromStdString(name)] =
            QJsonObject{{"dtype", "F32"}, {"shape", shape}, {"data_offsets", QJsonArray{start, data.size()}}};
    }

    QByteArray json = QJsonDocument(header).toJson(QJsonDocument::Compact);
    json.append(-json.size() & (sizeFieldBytes - 1), ' ');
    QByteArray size(sizeFieldBytes, 0);
    qToLittleEndian<qint64>(json.size(), size.data());
    writeAtomically(path, size + json + data);
}

SafetensorsReader::SafetensorsReader(const QString& path) : m_file(path)
{
    const QFileInfo info(path);
    if (info.isDir())
        throw Error(path, QObject::tr("is a folder, where a model (NAME.safetensors) is expected"));
    // A project names its model, and opening a pipe would wait for a writer.
    if (info.exists() && !info.isFile())
        throw Error(path, QObject::tr("is a pipe or a device, not a file"));
    openForReading(m_file);
    const QByteArray size = m_file.read(sizeFieldBytes);
    const qint64 headerBytes = size.size() == sizeFieldBytes ? qFromLittleEndian<qint64>(size.constData()) : 0;
    if (headerBytes < 2 || headerBytes > maximumHeaderBytes || m_file.peek(1) != "{")
        throw Error(path, QObject::tr("is not a model file (it is not in the safetensors format)"));
    if (m_file.size() > maximumFileBytes)
        throw Error(path, QObject::tr("is larger than the limit of %1 MiB").arg(maximumFileBytes >> 20));
    m_dataStart = sizeFieldBytes + headerBytes;
    if (m_dataStart > m_file.size())
        throw Error(path, QObject::tr("the model file is cut off"));

    QJsonParseError problem;
    m_header = QJsonDocument::fromJson(m_file.read(headerBytes), &problem).object();
    if (problem.error != QJsonParseError::NoError)
        throw Error(path, QObject::tr("the model's header is damaged (%1)").arg(problem.errorString()));
}

QJsonObject SafetensorsReader::metadata() const
{
    return m_header[metadataKey].toObject();
}

Weights SafetensorsReader::weights(const std::function<bool(const QString& name)>& isWanted)
{
    Weights weights;
    const qint64 dataBytes = m_file.size() - m_dataStart;
    qint64 claimedBytes = 0;
    for (const QString& name : m_header.keys()) {
        if (name == metadataKey || (isWanted && !isWanted(name)))
            continue;
        const QJsonObject entry = m_header.value(name).toObject();
        const qint64 start = entry["data_offsets"][0].toInteger(-1);
        const qint64 end = entry["data_offsets"][1].toInteger(-1);

        WeightArray& array = weights[name.toStdString()];
        for (const auto extent : entry["shape"].toArray())
            array.shape.push_back(extent.toInteger(-1));
        if (entry["dtype"] != "F32" || start < 0 || end < start || bytesOfShape(array.shape) != end - start)
            throw Error(m_file.fileName(),
                        QObject::tr("the tensor “%1” is damaged, or does not hold floats").arg(name));
        // The sum keeps overlapping tensors from claiming more memory than the file has bytes.
        claimedBytes += std::min(end - start, dataBytes + 1);
        if (end > dataBytes || claimedBytes > dataBytes)
            throw Error(m_file.fileName(), QObject::tr("the model file is cut off"));

        array.values.resize((end - start) / valueBytes);
        if (!m_file.seek(m_dataStart + start) ||
            m_file.read(reinterpret_cast<char*>(array.values.data()), end - start) != end - start)
            throw Error(m_file.fileName(), QObject::tr("cannot be read (%1)").arg(m_file.errorString()));
    }
    return weights;
}

} // namespace earmark
