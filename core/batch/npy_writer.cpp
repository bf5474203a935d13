#include "batch/npy_writer.h"

#include "base/error.h"

#include <bit>

namespace earmark {

NpyWriter::NpyWriter(const QString& path, int columns) : m_file(path), m_columns(columns)
{
    require(m_file.open(QIODevice::WriteOnly));
    writeHeader();
}

// Its length is fixed, so that it can be written again once the rows are counted.
void NpyWriter::writeHeader()
{
    constexpr char textBytes = 118;
    const QString text = QString("{'descr': '%1f4', 'fortran_order': False, 'shape': (%2, %3)}")
                             .arg(std::endian::native == std::endian::little ? "<" : ">")
                             .arg(m_rows)
                             .arg(m_columns);
    const QByteArray header =
        QByteArray("\x93NUMPY\x01\x00", 8) + textBytes + '\0' + text.leftJustified(textBytes - 1).toLatin1() + '\n';
    require(m_file.seek(0) && m_file.write(header) == header.size());
}

void NpyWriter::appendRow(std::span<const float> row)
{
    require(m_file.write(reinterpret_cast<const char*>(row.data()), static_cast<qint64>(row.size_bytes())) >= 0);
    ++m_rows;
}

void NpyWriter::commit()
{
    writeHeader();
    require(m_file.commit());
}

void NpyWriter::require(bool hasSucceeded) const
{
    if (!hasSucceeded)
        throw Error(m_file.fileName(), QObject::tr("cannot be written (%1)").arg(m_file.errorString()));
}

} // namespace earmark
