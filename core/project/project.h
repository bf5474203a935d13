#pragma once

#include "project/database.h"
#include "project/edit.h"

#include <QDir>

namespace earmark {

struct LabellingProgress {
    std::int64_t events = 0;
    double checkedFraction = 0; ///< Of the recording's time, averaged over the classes
};

/// The project file. Nothing is held in memory, so several windows and commands can use one project at once.
/// An object serves one thread. Every failure is an Error that names the file, and changes nothing.
class Project {
public:
    static constexpr int maximumClasses = 2000;

    static Project open(const QString& path);
    static Project openOrCreate(const QString& path);

    QString path() const { return m_path; }

    /// Makes several calls one transaction.
    void transaction(const std::function<void()>& work) { m_database.transaction(work); }

    bool isLocked() const { return m_database.isLocked(); }

    /// Changes whenever another connection has written to the project.
    std::int64_t outsideRevision() const;

    /// In the order of adding.
    std::vector<Recording> recordings() const;

    /// Adds the recording if it has no id, and returns the id. Splits are stored apart.
    Id saveRecording(const Recording& recording);

    /// Sets the splits of every recording with this fingerprint.
    void setSplits(const QByteArray& fingerprint, const std::vector<SplitSpan>& splits);

    /// In the order of adding.
    std::vector<SoundClass> classes() const;
    RecordingLabels labels(Id recordingId) const;

    /// The same as labels(), from the events before the edit; much quicker where there are many.
    RecordingLabels labelsAfter(const Edit& applied, Id recordingId, std::vector<Event> events) const;
    std::vector<ImportedProposal> importedProposals(Id recordingId) const;
    std::map<Id, LabellingProgress> progress(Id firstId = 0, Id lastId = std::numeric_limits<Id>::max()) const;

    /// Returns what really changed, with the ids of new rows, so that its inverse undoes exactly this edit.
    /// Refuses to remove an event or class that someone else has changed, or anything that labels still refer to.
    Edit apply(const Edit& edit);

    /// For an edit that depends on what is stored: no one else can write between working it out and applying it.
    Edit applyFresh(const std::function<Edit()>& workOutEdit);

    /// In alphabetical order. Returns the edit as apply() does.
    Edit addMissingClasses(const QStringList& names);

    /// The model whose predictions the window shows; empty if there is none.
    QString activeModelPath() const;
    void setActiveModelPath(const QString& path);

private:
    Project(const QString& path, bool create);

    void writeAddedRecordings(Edit& edit);
    void deleteRemovedRecordings(const Edit& edit);
    QString relativePath(const QString& path) const;
    QString absolutePath(const QString& storedPath) const;

    QString m_path;
    mutable Database m_database;
    QDir m_folder;
};

/// Absolute, with the links among its folders resolved: the one spelling under which a project knows a file.
QString normalisedPath(const QString& path);

} // namespace earmark
