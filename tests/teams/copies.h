#pragma once

#include "project/project.h"
#include "support/test_support.h"
#include "teams/merge.h"
#include "teams/settlement.h"

#include <QTemporaryDir>

namespace earmark::test {

/// One annotator's project, without audio files. A sample is a millisecond.
struct Copy {
    static constexpr std::int64_t length = 60'000;

    explicit Copy(const QString& file) : path(file), project(Project::openOrCreate(file)) {}

    Copy copiedTo(const QString& file) const
    {
        QFile::copy(path, file);
        return Copy(file);
    }

    Id addRecording(const QString& name, const QByteArray& fingerprint, const QString& group = {})
    {
        return project.saveRecording({0, name, QFileInfo(path).dir().filePath(name), "stamp-" + fingerprint,
                                      fingerprint, 1000, 1, length, group});
    }

    Id classId(const QString& name)
    {
        project.addMissingClasses({name});
        const auto classes = project.classes();
        return name.isEmpty() ? 0 : std::ranges::find(classes, name, &SoundClass::name)->id;
    }

    void draw(const QString& name, SampleSpan span, Event details = {})
    {
        details.recordingId = std::max<Id>(details.recordingId, 1);
        details.classId = classId(name);
        details.span = span;
        details.author = QFileInfo(path).baseName();
        project.apply({.added = {.events = {details}}});
    }

    void check(const QString& name, SampleSpan span = {0, length})
    {
        project.apply({.added = {.checked = {{1, classId(name), span}}}});
    }

    void tag(const QString& name, bool isPresent)
    {
        project.apply({.added = {.tags = {{1, classId(name), isPresent}}}});
    }
    void setSplit(const QByteArray& fingerprint, Split split)
    {
        project.setSplits(fingerprint, {{{0, length}, split}});
    }

    MergeResult merge(const Copy& other) const
    {
        TeamStore store(path);
        Reporter quiet;
        return mergeCopy(store, other.path, quiet);
    }

    std::vector<Disagreement> open() const { return TeamStore(path).openDisagreements(); }

    TeamEdit settleFirst(Verdict verdict) const
    {
        TeamStore store(path);
        return settle(store, store.openDisagreements(1).at(0), verdict);
    }

    /// Such as "dog 1000-2000 ann".
    QStringList events(Id recordingId = 1) const
    {
        QHash<Id, QString> names;
        for (const SoundClass& soundClass : project.classes())
            names[soundClass.id] = soundClass.name;
        QStringList lines;
        for (const Event& event : project.labels(recordingId).events)
            lines << QString("%1 %2-%3 %4")
                         .arg(names[event.classId])
                         .arg(event.span.start)
                         .arg(event.span.end)
                         .arg(event.author);
        return lines;
    }

    QString path;
    Project project;
};

inline QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace earmark::test
