#pragma once

#include <QStringList>

namespace earmark {

/// A hidden note in a folder of arrays or clips: which audio one recording's files there were made from, and which
/// files those are. Recorders on one schedule give their recordings the same names. Throws an Error.
class SourceMark {
public:
    SourceMark(QString folder, QString name);

    bool exists() const { return !m_stamp.isEmpty(); }

    /// Takes the audio's fileStampOf().
    void requireNoOtherSource(const QString& stamp) const;

    /// Before the files are written. Removes those of the last time that are not among them. Paths are relative.
    void set(const QString& stamp, const QStringList& files);

private:
    QString path() const;

    QString m_folder;
    QString m_name;
    QString m_stamp;
    QStringList m_files;
};

} // namespace earmark
