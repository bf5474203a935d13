#pragma once

#include <QSaveFile>

#include <span>

namespace earmark {

/// Streams a float32 matrix into a NumPy file, which appears whole or not at all. Throws an Error.
class NpyWriter {
public:
    NpyWriter(const QString& path, int columns);

    void appendRow(std::span<const float> row);
    void commit();

private:
    void writeHeader();
    void require(bool hasSucceeded) const;

    QSaveFile m_file;
    int m_columns;
    qint64 m_rows = 0;
};

} // namespace earmark
