#pragma once

#include "learning/data.h"

#include <QFile>
#include <QJsonObject>

namespace earmark {

/// Holds float tensors only. The metadata's values must be strings.
void writeSafetensors(const QString& path, const QJsonObject& metadata, const Weights& weights);

/// Reads the header at once, and the tensors on request. Every failure is an Error that names the file.
class SafetensorsReader {
public:
    explicit SafetensorsReader(const QString& path);

    QJsonObject metadata() const;

    /// Those whose names are wanted; by default all.
    Weights weights(const std::function<bool(const QString& name)>& isWanted = {});
    QStringList names() const { return m_header.keys(); }

private:
    QFile m_file;
    QJsonObject m_header;
    qint64 m_dataStart = 0;
};

} // namespace earmark
